package dev.riffle;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Timer;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses RIFFLE = new ClassFileImporter()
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
                .layer("pdfium")
                .definedBy("dev.riffle.pdfium..")
                .layer("engine")
                .definedBy("dev.riffle.engine", "dev.riffle.engine.wire", "dev.riffle.engine.image")
                .layer("child")
                .definedBy("dev.riffle.engine.child..")
                .layer("pipeline")
                .definedBy("dev.riffle.pipeline..")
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
                .whereLayer("pdfium")
                .mayOnlyAccessLayers("model")
                .whereLayer("engine")
                .mayOnlyAccessLayers("async", "model")
                .whereLayer("child")
                .mayOnlyAccessLayers("engine", "model", "pdfium")
                .whereLayer("pipeline")
                .mayOnlyAccessLayers("async", "model", "engine")
                .whereLayer("view")
                .mayOnlyAccessLayers("async", "model", "pipeline")
                .whereLayer("control")
                .mayOnlyAccessLayers("view", "async", "model", "pipeline")
                .whereLayer("app")
                .mayOnlyAccessLayers("view", "async", "model", "pipeline")
                .whereLayer("cli")
                .mayOnlyAccessLayers("app", "pipeline", "async", "model")
                .check(RIFFLE);
    }

    @Test
    void onlyAnEngineTouchesNativeCode() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.riffle.pdfium..", "dev.riffle.engine.child..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.sun.jna..", "io.github.abacef..")
                .check(RIFFLE);
    }

    @Test
    void onlyWhatIsOnScreenUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.riffle.view..", "dev.riffle.control..", "dev.riffle.app..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(RIFFLE);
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
                .check(RIFFLE);
    }

    @Test
    void everyPackageIsNullMarked() {
        classes()
                .that()
                .haveSimpleName("package-info")
                .should()
                .beAnnotatedWith(NullMarked.class)
                .check(RIFFLE);
        assertThat(RIFFLE).allMatch(type -> RIFFLE.contain(type.getPackageName() + ".package-info"));
    }
}
