package belay.app;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** The boundaries between packages. Maven holds those between modules. */
class ArchitectureTest {
  private static final JavaClasses BELAY =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("belay");

  @Test
  void packagesHaveNoCycles() {
    slices().matching("belay.(**)").should().beFreeOfCycles().check(BELAY);
  }

  @Test
  void onlyTheWindowKnowsJavaFx() {
    noClasses()
        .that()
        .resideOutsideOfPackage("belay.app.ui..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("javafx..")
        .check(BELAY);
  }

  @Test
  void nothingUsesAWebViewOrFxml() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javafx.scene.web..", "javafx.fxml..")
        .check(BELAY);
  }

  @Test
  void onlyTheTransportKnowsOkHttp() {
    noClasses()
        .that()
        .resideOutsideOfPackage("belay.provider.http")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("okhttp3..", "okio..")
        .check(BELAY);
  }

  @Test
  void onlyTheWireOfMcpKnowsItsSdk() {
    noClasses()
        .that()
        .resideOutsideOfPackage("belay.core.mcp.wire")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.modelcontextprotocol..", "reactor..")
        .check(BELAY);
  }

  @Test
  void theProtocolKnowsOnlyTheModel() {
    usesOnly("belay.core.model");
    usesOnly("belay.core.protocol", "belay.core.model");
  }

  @Test
  void jobsKnowNeitherTheAgentNorMcp() {
    noClasses()
        .that()
        .resideInAPackage("belay.core.job..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("belay.core.agent..", "belay.core.mcp..")
        .check(BELAY);
  }

  @Test
  void clientsAndProvidersSeeOnlyTheProtocolOfTheEngine() {
    noClasses()
        .that()
        .resideOutsideOfPackages("belay.core..", "belay.app.wiring")
        .should()
        .dependOnClassesThat(
            resideInAPackage("belay.core..")
                .and(
                    not(
                        resideInAnyPackage(
                            "belay.core.protocol",
                            "belay.core.model",
                            "belay.core.picture",
                            "belay.core.storage"))))
        .check(BELAY);
  }

  @Test
  void onlyTheWiringKnowsProviders() {
    noClasses()
        .that()
        .resideOutsideOfPackages("belay.app.wiring", "belay.provider..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("belay.provider..")
        .check(BELAY);
  }

  @Test
  void thereIsNoStaticVariable() {
    fields().that().areStatic().should().beFinal().check(BELAY);
  }

  private static void usesOnly(String user, String... allowed) {
    noClasses()
        .that()
        .resideInAPackage(user)
        .should()
        .dependOnClassesThat(
            resideInAPackage("belay..")
                .and(not(resideInAPackage(user)))
                .and(not(resideInAnyPackage(allowed))))
        .check(BELAY);
  }
}
