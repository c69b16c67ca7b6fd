package dev.riffle;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.methods;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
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
import dev.riffle.system.ExtendedAttributes;
import dev.riffle.system.NativeFunctions;
import dev.riffle.system.PrimarySelection;
import dev.riffle.system.WindowsArguments;
import java.util.Timer;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ArchitectureTest {
    private final JavaClasses riffle = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.riffle");

    @Test
    void packagesUseOnlyThoseBeneathThem() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("async")
                .definedBy("dev.riffle.async..")
                .layer("model")
                .definedBy("dev.riffle.model..")
                .layer("system")
                .definedBy("dev.riffle.system..")
                .layer("pdfium")
                .definedBy("dev.riffle.pdfium..")
                .layer("engine")
                .definedBy("dev.riffle.engine", "dev.riffle.engine.wire", "dev.riffle.engine.image")
                .layer("child")
                .definedBy("dev.riffle.engine.child..")
                .layer("jobs")
                .definedBy("dev.riffle.jobs..")
                .layer("document")
                .definedBy("dev.riffle.document..")
                .layer("view")
                .definedBy("dev.riffle.view..")
                .layer("control")
                .definedBy("dev.riffle.control..")
                .layer("app")
                .definedBy("dev.riffle.app..")
                .layer("cli")
                .definedBy("dev.riffle.cli..")
                .whereLayer("async")
                .mayNotAccessAnyLayer()
                .whereLayer("model")
                .mayNotAccessAnyLayer()
                .whereLayer("system")
                .mayOnlyAccessLayers("model")
                .whereLayer("pdfium")
                .mayOnlyAccessLayers("model")
                .whereLayer("engine")
                .mayOnlyAccessLayers("async", "model", "system")
                .whereLayer("child")
                .mayOnlyAccessLayers("engine", "model", "pdfium", "system")
                .whereLayer("jobs")
                .mayOnlyAccessLayers("async", "model", "engine", "system")
                .whereLayer("document")
                .mayOnlyAccessLayers("async", "model", "engine", "jobs", "system")
                .whereLayer("view")
                .mayOnlyAccessLayers("async", "model", "jobs", "document", "system")
                .whereLayer("control")
                .mayOnlyAccessLayers("view", "async", "model", "jobs", "document", "system")
                .whereLayer("app")
                .mayOnlyAccessLayers("view", "async", "model", "jobs", "document", "system")
                .whereLayer("cli")
                .mayOnlyAccessLayers("app", "jobs", "document", "async", "model", "system")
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
                .resideOutsideOfPackages("dev.riffle.pdfium..", "dev.riffle.engine.child..")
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
                .resideOutsideOfPackages("dev.riffle.view..", "dev.riffle.control..", "dev.riffle.app..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(riffle);
    }

    @Test
    void thereIsNoSecondWayOfDoingBackgroundWork() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.riffle.async..", "dev.riffle.engine.child..")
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
