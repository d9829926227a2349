<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>belay</groupId>
    <artifactId>belay</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>belay-packaging</artifactId>
  <description>Makes the application image and the installers</description>

  <properties>
    <installers>false</installers>
  </properties>

  <dependencies>
    <dependency>
      <groupId>belay</groupId>
      <artifactId>belay-app</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <profiles>
    <!-- With -Dinstallers it also makes this system's installers. -->
    <profile>
      <id>image</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>java</executable>
                  <arguments>
                    <argument>-XX:+UseSerialGC</argument>
                    <argument>-XX:TieredStopAtLevel=1</argument>
                    <argument>-classpath</argument>
                    <classpath/>
                    <argument>belay.packaging.Packaging</argument>
                    <argument>${project.basedir}/..</argument>
                    <argument>${settings.localRepository}</argument>
                    <argument>${installers}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
