package belay.packaging;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;

/**
 * The ahead-of-time cache takes no class that was compiled for Java 5, as picocli's are, and
 * loading them is slow. They only lack the stack maps that later versions carry.
 */
final class OldClasses {
  private static final ClassTransform TO_JAVA_8 =
      ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)
          .andThen(
              (builder, element) ->
                  builder.with(
                      element instanceof ClassFileVersion
                          ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0)
                          : element));

  private OldClasses() {}

  static byte[] renew(byte[] bytes) {
    ClassModel model = ClassFile.of().parse(bytes);
    return model.majorVersion() < ClassFile.JAVA_6_VERSION
        ? ClassFile.of().transformClass(model, TO_JAVA_8)
        : bytes;
  }
}
