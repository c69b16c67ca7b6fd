package dev.riffle;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.riffle.async.TaskExecutor;
import dev.riffle.engine.Engine;
import dev.riffle.protocol.Signal;
import dev.riffle.protocol.WireReader;
import dev.riffle.protocol.WireWriter;
import dev.riffle.system.ExtendedAttributes;
import dev.riffle.system.NativeFunctions;
import dev.riffle.system.PrimarySelection;
import dev.riffle.system.WindowsArguments;
import java.util.List;
import java.util.Timer;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ArchitectureTest {
    private final JavaClasses riffle = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.riffle");

    /** Each package beneath {@code dev.riffle}, with the others that it may use. */
    @ParameterizedTest
    @CsvSource({
        "async, ''",
        "model, ''",
        "system, model",
        "formats, model",
        "protocol, model",
        // The confined side.
        "pdfium, model",
        "pdf, model system formats protocol pdfium",
        "worker, model system formats protocol pdfium pdf",
        // The side that has the user's rights.
        "engine, model system async protocol",
        "jobs, model system async protocol engine",
        "document, model system async protocol engine jobs formats",
        "render, model async jobs",
        "view, model system async jobs document",
        "control, model system async jobs document view",
        "app, model system async jobs document view",
        "cli, model system async jobs document app"
    })
    void aPackageUsesOnlyThoseBeneathIt(String name, String allowed) {
        List<String> usable = List.of((name + " " + allowed).split(" "));
        noClasses()
                .that()
                .resideInAPackage("dev.riffle." + name + "..")
                .should()
                .dependOnClassesThat(describe(
                        "are outside " + usable,
                        type -> type.getPackageName().startsWith("dev.riffle.") && !usable.contains(topOf(type))))
                .check(riffle);
    }

    @Test
    void everyPackageIsInThatTable() throws NoSuchMethodException {
        String[] rows = getClass()
                .getDeclaredMethod("aPackageUsesOnlyThoseBeneathIt", String.class, String.class)
                .getAnnotation(CsvSource.class)
                .value();
        assertThat(riffle.stream().map(ArchitectureTest::topOf).distinct())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(rows).map(row -> row.split(",", -1)[0]).toList());
    }

    private static String topOf(JavaClass type) {
        return type.getPackageName().split("\\.", -1)[2];
    }

    @Test
    void onlyTheConfinedSideParsesPdfs() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.riffle.pdf..", "dev.riffle.pdfium..", "dev.riffle.worker..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.pdfbox..", "org.apache.fontbox..")
                .check(riffle);
    }

    /** The library takes requests as plain values. */
    @Test
    void onlyTheTwoEndsKnowOfThePipe() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.riffle.engine", "dev.riffle.protocol", "dev.riffle.worker")
                .should()
                .dependOnClassesThat(
                        JavaClass.Predicates.belongToAnyOf(WireReader.class, WireWriter.class, Signal.class))
                .check(riffle);
    }

    @Test
    void noPackagesDependOnEachOther() {
        slices().matching("dev.(**)").should().beFreeOfCycles().check(riffle);
    }

    @Test
    void onlyJobsHaveEngines() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.riffle.jobs")
                .and()
                .doNotBelongToAnyOf(TaskExecutor.class)
                .should()
                .callConstructorWhere(describe(
                        "makes an engine or an executor",
                        call -> call.getTargetOwner().isEquivalentTo(Engine.class)
                                || call.getTargetOwner().isEquivalentTo(TaskExecutor.class)))
                .check(riffle);
    }

    @Test
    void onlyAnEngineTouchesNativeCodeBeyondAFewCallsOfTheSystem() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.riffle.pdfium..", "dev.riffle.worker..")
                .and()
                .doNotBelongToAnyOf(
                        NativeFunctions.class, ExtendedAttributes.class, PrimarySelection.class, WindowsArguments.class)
                .and()
                .doNotHaveSimpleName("Footprint")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.sun.jna..", "io.github.abacef..")
                .check(riffle);
    }

    @Test
    void onlyWhatIsOnScreenUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "dev.riffle.view..", "dev.riffle.control..", "dev.riffle.app..", "dev.riffle.render..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(riffle);
    }

    @Test
    void thereIsNoSecondWayOfDoingBackgroundWork() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.riffle.async..", "dev.riffle.worker..")
                .should()
                .dependOnClassesThat(
                        JavaClass.Predicates.belongToAnyOf(Executors.class, ForkJoinPool.class, Timer.class))
                .orShould()
                .callMethod(Thread.class, "start")
                .orShould()
                .accessTargetWhere(describe("uses the common pool", ArchitectureTest::usesTheCommonPool))
                .check(riffle);
    }

    /** The compiler lets a method reference to such a method through, and it fails only when it runs. */
    @Test
    void noPublicMethodReturnsAHiddenType() {
        methods()
                .that()
                .arePublic()
                .and()
                .areDeclaredInClassesThat(describe("visible", ArchitectureTest::isVisible))
                .should()
                .notHaveRawReturnType(describe("hidden", (JavaClass type) -> !isVisible(type.getBaseComponentType())))
                .check(riffle);
    }

    /** Parallel streams and sorts do, and so does a future that is given no executor. */
    private static boolean usesTheCommonPool(JavaAccess<?> access) {
        return access.getTargetOwner().getPackageName().startsWith("java.")
                && access.getTarget() instanceof AccessTarget.CodeUnitAccessTarget method
                && (method.getName().startsWith("parallel")
                        || (method.getName().endsWith("Async")
                                && method.getRawParameterTypes().stream()
                                        .noneMatch(type -> type.isEquivalentTo(Executor.class))));
    }

    private static boolean isVisible(JavaClass type) {
        return !type.getPackageName().startsWith("dev.riffle")
                || (type.getModifiers().contains(JavaModifier.PUBLIC)
                        && type.getEnclosingClass()
                                .map(ArchitectureTest::isVisible)
                                .orElse(true));
    }

    @Test
    void everyPackageIsNullMarked() {
        classes()
                .that()
                .haveSimpleName("package-info")
                .should()
                .beAnnotatedWith(NullMarked.class)
                .check(riffle);
        assertThat(riffle).allMatch(type -> riffle.contain(type.getPackageName() + ".package-info"));
    }
}
