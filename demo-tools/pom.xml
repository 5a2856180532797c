<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>doppel</groupId>
    <artifactId>doppel-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>demo-tools</artifactId>
  <description>Inspects, edits and exports saves and demos</description>

  <properties>
    <library.skip>false</library.skip>
    <api.sources>
      doppel/tools/**/*.java
    </api.sources>
  </properties>

  <dependencies>
    <dependency>
      <groupId>doppel</groupId>
      <artifactId>engine-common</artifactId>
    </dependency>
    <dependency>
      <groupId>doppel</groupId>
      <artifactId>engine-client</artifactId>
    </dependency>
    <dependency>
      <groupId>doppel</groupId>
      <artifactId>graphics-libraries</artifactId>
      <type>pom</type>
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
</project>
