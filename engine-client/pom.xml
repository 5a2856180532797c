<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>doppel</groupId>
    <artifactId>doppel-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>engine-client</artifactId>
  <description>Connection, prediction and playback; Doom's picture, sound and menus</description>

  <properties>
    <library.skip>false</library.skip>
    <api.sources>
      doppel/client/connection/*.java,
      doppel/client/playback/*.java,
      doppel/client/embed/*.java
    </api.sources>
  </properties>

  <dependencies>
    <dependency>
      <groupId>doppel</groupId>
      <artifactId>engine-common</artifactId>
    </dependency>
    <!-- Optional, so that a game which embeds the client gets no LWJGL. -->
    <dependency>
      <groupId>doppel</groupId>
      <artifactId>graphics-libraries</artifactId>
      <type>pom</type>
      <optional>true</optional>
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
