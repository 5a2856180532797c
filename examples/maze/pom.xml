<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>doppel</groupId>
    <artifactId>doppel-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>maze</artifactId>
  <description>An example: two players race through a maze, in a desktop window</description>

  <dependencies>
    <dependency>
      <groupId>doppel</groupId>
      <artifactId>engine-server</artifactId>
    </dependency>
    <dependency>
      <groupId>doppel</groupId>
      <artifactId>engine-client</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>maze</finalName>
  </build>
</project>
