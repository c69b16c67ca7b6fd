<?xml version="1.0" encoding="UTF-8"?>
<!-- The file work of the build. Maven calls these targets and supplies their properties. -->
<project name="riffle">
  <property name="natives" location="${project.build.directory}/native"/>
  <property name="app" location="${project.build.directory}/riffle"/>

  <!-- Puts what an engine loads, PDFium and JNA's dispatcher, into one folder. -->
  <target name="natives">
    <property name="pdfium" location="${project.build.directory}/carrier/natives/${platform}/${pdfium.file}"/>
    <macrodef name="pin">
      <attribute name="platform"/>
      <sequential>
        <property name="pinned.sha256" value="${pdfium.sha256.@{platform}}"/>
      </sequential>
    </macrodef>
    <pin platform="${platform}"/>
    <checksum file="${pdfium}" algorithm="SHA-256" property="found.sha256"/>
    <fail message="${pdfium} has SHA-256 ${found.sha256}, but native/pdfium.properties pins ${pinned.sha256}">
      <condition>
        <not>
          <equals arg1="${found.sha256}" arg2="${pinned.sha256}"/>
        </not>
      </condition>
    </fail>
    <copy file="${pdfium}" todir="${natives}"/>
    <unzip src="${net.java.dev.jna:jna:jar}" dest="${natives}">
      <patternset includes="com/sun/jna/${jna.platform}/*"/>
      <flattenmapper/>
    </unzip>
  </target>

  <!-- Lays out the relocatable application folder. -->
  <target name="app">
    <delete dir="${app}"/>
    <copy todir="${app}">
      <fileset dir="${basedir}/src/main/dist"/>
    </copy>
    <chmod file="${app}/bin/riffle" perm="755"/>
    <copy todir="${app}/legal/pdfium">
      <fileset dir="${basedir}/native/licenses"/>
    </copy>
    <copy todir="${app}/lib">
      <fileset dir="${natives}"/>
      <fileset dir="${project.build.directory}" includes="riffle.jar"/>
    </copy>

    <!-- JavaFX finds its libraries beside its jar, and then unpacks nothing into the user's home. -->
    <unzip dest="${app}/lib">
      <fileset dir="${project.build.directory}/dependency" includes="javafx-graphics*.jar"/>
      <patternset includes="*.so *.dylib *.dll"/>
    </unzip>

    <!-- One jar opens sooner than a dozen. No native library goes in, least of all pdfium-java's old PDFium. -->
    <property name="merged" location="${project.build.directory}/libraries"/>
    <delete dir="${merged}"/>
    <unzip dest="${merged}">
      <fileset dir="${project.build.directory}/dependency" excludes="ikonli-feather-pack.jar"/>
      <patternset id="portable"
                  excludes="**/*.so **/*.a **/*.dylib **/*.jnilib **/*.dll **/module-info.class META-INF/MANIFEST.MF"/>
    </unzip>
    <!-- Last, so that its list of icon fonts is the one that stays. -->
    <unzip src="${project.build.directory}/dependency/ikonli-feather-pack.jar" dest="${merged}">
      <patternset refid="portable"/>
    </unzip>
    <jar destfile="${app}/lib/libraries.jar" basedir="${merged}" filesonly="true" level="1"/>
  </target>
</project>
