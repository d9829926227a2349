package belay.packaging;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.attribute.ModuleAttribute;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ModuleDesc;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Works out from its classes what the one module requires, uses and provides. */
final class Descriptor {
  private final Set<String> classes = new HashSet<>();
  private final Set<String> mentionedPackages = new HashSet<>();
  private final Set<String> services = new TreeSet<>();
  private final Map<String, Set<String>> providers = new TreeMap<>();

  void addClass(byte[] bytes) {
    ClassModel model = ClassFile.of().parse(bytes);
    classes.add(nameOf(model.thisClass().asSymbol()));
    boolean loadsServices = false;
    for (PoolEntry entry : model.constantPool()) {
      if (entry instanceof ClassEntry type && type.asSymbol().isClassOrInterface()) {
        mentionedPackages.add(type.asSymbol().packageName());
        loadsServices |= type.name().equalsString("java/util/ServiceLoader");
      }
    }
    if (loadsServices) {
      // A module may load only the services that it declares. Any class literal here may be one.
      model.methods().stream()
          .flatMap(method -> method.code().stream())
          .flatMap(code -> code.elementStream())
          .forEach(
              element -> {
                if (element instanceof ConstantInstruction constant
                    && constant.constantValue() instanceof ClassDesc type
                    && type.isClassOrInterface()) {
                  services.add(nameOf(type));
                }
              });
    }
  }

  /** That of a library which is a module by itself. */
  void addDescriptor(byte[] bytes) {
    var library = ModuleDescriptor.read(ByteBuffer.wrap(bytes));
    services.addAll(library.uses());
    library.provides().forEach(it -> addProviders(it.service(), String.join("\n", it.providers())));
  }

  /** The list is written as in {@code META-INF/services}. */
  void addProviders(String service, String list) {
    services.add(service);
    list.lines()
        .map(line -> line.replaceFirst("#.*", "").strip())
        .filter(name -> !name.isEmpty())
        .forEach(providers.computeIfAbsent(service, _ -> new LinkedHashSet<>())::add);
  }

  /** Services for a library that is not there, such as a test tool's, are left out. */
  byte[] write(List<Path> javafx) {
    List<ModuleDescriptor> required =
        Stream.of(ModuleFinder.ofSystem(), ModuleFinder.of(javafx.toArray(Path[]::new)))
            .flatMap(finder -> finder.findAll().stream())
            .map(ModuleReference::descriptor)
            .filter(module -> exported(module).anyMatch(mentionedPackages::contains))
            .toList();
    var readable = Set.copyOf(required.stream().flatMap(Descriptor::exported).toList());
    Predicate<String> exists =
        name -> classes.contains(name) || readable.contains(ClassDesc.of(name).packageName());

    var attribute =
        ModuleAttribute.of(
            ModuleDesc.of(OneModule.NAME),
            module -> {
              module.moduleFlags(ClassFile.ACC_OPEN);
              required.forEach(it -> module.requires(ModuleDesc.of(it.name()), 0, null));
              for (String service : services.stream().filter(exists).toList()) {
                module.uses(ClassDesc.of(service));
                var found = new ArrayList<>(providers.getOrDefault(service, Set.of()));
                found.retainAll(classes);
                if (!found.isEmpty()) {
                  module.provides(
                      ClassDesc.of(service),
                      found.stream().map(ClassDesc::of).toArray(ClassDesc[]::new));
                }
              }
            });
    return ClassFile.of().buildModule(attribute);
  }

  private static Stream<String> exported(ModuleDescriptor module) {
    return module.exports().stream()
        .filter(export -> !export.isQualified())
        .map(ModuleDescriptor.Exports::source);
  }

  private static String nameOf(ClassDesc type) {
    String descriptor = type.descriptorString();
    return descriptor.substring(1, descriptor.length() - 1).replace('/', '.');
  }
}
