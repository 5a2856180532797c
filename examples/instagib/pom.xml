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

  <artifactId>instagib</artifactId>
  <description>An example of a plug-in: a mode in which every hit kills</description>

  <dependencies>
    <dependency>
      <groupId>doppel</groupId>
      <artifactId>engine-server</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>instagib</finalName>
  </build>
</project>
