<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>doppel</groupId>
    <artifactId>doppel-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>engine-server</artifactId>
  <description>Rooms, admission and replication; Doom's rules</description>

  <properties>
    <library.skip>false</library.skip>
    <api.sources>
      doppel/server/game/*.java,
      doppel/server/embed/*.java
    </api.sources>
  </properties>

  <dependencies>
    <dependency>
      <groupId>doppel</groupId>
      <artifactId>engine-common</artifactId>
    </dependency>
    <dependency>
      <groupId>doppel</groupId>
      <artifactId>engine-common</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>fixtures</id>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
