<?xml version="1.0" encoding="UTF-8"?>
<!-- The file work of the build. Maven calls these targets and supplies their properties. -->
<project name="riffle">
  <property name="natives" location="${project.build.directory}/native"/>
  <property name="app" location="${project.build.directory}/riffle"/>

  <property name="stage" location="${project.build.directory}/rehearsal"/>

  <!-- JDK 25 also archives classes as linked, with their lambdas resolved, as its AOT cache does. -->
  <condition property="linking" value="-XX:+AOTClassLinking" else="">
    <javaversion atleast="25"/>
  </condition>

  <!-- Joins the rehearsals' lists of classes. Each line stays once, since a lambda is archived as often as it is listed. -->
  <macrodef name="class-list">
    <attribute name="of"/>
    <sequential>
      <concat destfile="${stage}/@{of}.list" fixlastline="true">
        <union>
          <tokens>
            <concat fixlastline="true">
              <fileset dir="${stage}" includes="@{of}-*.classes"/>
              <filterchain>
                <replaceregex pattern=" id: \d+$" replace=""/>
                <!-- picocli's class files are so old that a lambda for one of them crashes JDK 17's dump. -->
                <linecontainsregexp negate="true">
                  <regexp pattern="monocle|Rehearsal|^@.*picocli| source: "/>
                </linecontainsregexp>
              </filterchain>
            </concat>
          </tokens>
        </union>
      </concat>
    </sequential>
  </macrodef>

  <macrodef name="archive">
    <attribute name="of"/>
    <attribute name="java"/>
    <attribute name="into"/>
    <element name="program" implicit="true"/>
    <sequential>
      <exec executable="@{java}" dir="${stage}" output="${stage}/@{of}-dump.log">
        <arg line="-Xshare:dump -XX:+UseSerialGC ${linking}"/>
        <arg value="-XX:SharedClassListFile=${stage}/@{of}.list"/>
        <arg value="-XX:SharedArchiveFile=@{into}/@{of}.jsa"/>
        <program/>
      </exec>
    </sequential>
  </macrodef>

  <!-- Makes the archives of the window, of the engines that draw and of those that write. The nested arguments say where the classes are. -->
  <macrodef name="all-archives">
    <attribute name="java"/>
    <attribute name="into"/>
    <element name="classes" implicit="true"/>
    <sequential>
      <mkdir dir="@{into}"/>
      <parallel>
        <archive of="window" java="@{java}" into="@{into}">
          <classes/>
        </archive>
        <archive of="engine" java="@{java}" into="@{into}">
          <classes/>
        </archive>
        <archive of="writer" java="@{java}" into="@{into}">
          <classes/>
        </archive>
      </parallel>
    </sequential>
  </macrodef>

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
    </copy>
    <jar destfile="${app}/lib/riffle.jar" basedir="${project.build.outputDirectory}" filesonly="true" level="1"
         excludes="module-info.class **/${pdfium.file} META-INF/**"/>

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
                  excludes="**/*.so **/*.a **/*.dylib **/*.jnilib **/*.dll **/module-info.class META-INF/MANIFEST.MF
                            META-INF/*.SF META-INF/*.RSA META-INF/*.DSA META-INF/services/java.security.Provider
                            META-INF/versions/*/org/bouncycastle/** "/>
    </unzip>
    <!-- Last, so that its list of icon fonts is the one that stays. -->
    <unzip src="${project.build.directory}/dependency/ikonli-feather-pack.jar" dest="${merged}">
      <patternset refid="portable"/>
    </unzip>
    <jar destfile="${app}/lib/libraries.jar" basedir="${merged}" filesonly="true" level="1"/>
  </target>

  <!--
    Class-data archives, which halve the start of the window and of an engine. A rehearsal without a display says what
    goes in. If it cannot run on this machine, the application only starts more slowly.
  -->
  <target name="archives" depends="app">

    <property name="sample" location="${basedir}/src/build/rehearsal.pdf"/>
    <property name="java" location="${java.home}/bin/java"/>
    <property name="jars" value="${app}/lib/riffle.jar${path.separator}${app}/lib/libraries.jar"/>
    <property name="writers" value="-XX:DumpLoadedClassList=${stage}/writer-%p.classes"/>
    <delete dir="${stage}"/>
    <mkdir dir="${stage}"/>

    <macrodef name="rehearse">
      <attribute name="as"/>
      <attribute name="window" default="-XX:DumpLoadedClassList=${stage}/window-@{as}.classes"/>
      <attribute name="engines" default="-XX:DumpLoadedClassList=${stage}/engine-%p.classes"/>
      <attribute name="classes" default="${org.testfx:openjfx-monocle:jar}"/>
      <element name="with" implicit="true"/>
      <sequential>
        <exec executable="${java}" dir="${stage}" timeout="60000" output="${stage}/@{as}.log" resultproperty="@{as}.status">
          <env key="HOME" value="${stage}"/>
          <env key="XDG_CONFIG_HOME" value="${stage}"/>
          <env key="XDG_DATA_HOME" value="${stage}"/>
          <env key="XDG_RUNTIME_DIR" value="${stage}"/>
          <arg value="@{window}"/>
          <arg value="-Driffle.engine.option=@{engines}"/>
          <arg value="-Driffle.lib=${app}/lib"/>
          <arg value="-Djava.library.path=${app}/lib"/>
          <arg value="@${app}/lib/java.options"/>
          <arg line="-Dglass.platform=Monocle -Dmonocle.platform=Headless -Dprism.order=sw -cp"/>
          <arg path="${jars}:${stage}:@{classes}"/>
          <with/>
        </exec>
      </sequential>
    </macrodef>
    <parallel>
      <sequential>
        <javac srcdir="${basedir}/src/build" encoding="UTF-8" destdir="${stage}" classpath="${jars}" includeantruntime="false" fork="true"
               executable="${java.home}/bin/javac"/>
        <rehearse as="view">
          <arg value="Rehearsal"/>
          <arg file="${sample}"/>
        </rehearse>
      </sequential>
      <sequential>
        <rehearse as="render">
          <arg line="dev.riffle.cli.Main render --out"/>
          <arg file="${stage}"/>
          <arg file="${sample}"/>
        </rehearse>
        <rehearse as="find">
          <arg value="dev.riffle.cli.Main"/>
          <arg value="find"/>
          <arg file="${sample}"/>
          <arg value="page"/>
        </rehearse>
        <rehearse as="info">
          <arg line="dev.riffle.cli.Main info"/>
          <arg file="${sample}"/>
        </rehearse>
        <rehearse as="thumbnail">
          <arg line="dev.riffle.cli.Main thumbnail"/>
          <arg file="${sample}"/>
          <arg value="cover.png"/>
        </rehearse>
      </sequential>
      <sequential>
        <!-- The form has a script, and a signature by a key that nobody has kept. -->
        <rehearse as="fill" window="-Xshare:auto" engines="${writers}">
          <arg line="dev.riffle.cli.Main fill --set price=2 --out filled.pdf"/>
          <arg file="${basedir}/src/build/rehearsal-form.pdf"/>
        </rehearse>
        <rehearse as="verify" window="-Xshare:auto" engines="${writers}">
          <arg line="dev.riffle.cli.Main verify filled.pdf"/>
        </rehearse>
      </sequential>
      <rehearse as="combine" engines="${writers}">
        <arg line="dev.riffle.cli.Main combine --number A --out combined.pdf"/>
        <arg file="${sample}"/>
        <arg file="${basedir}/src/build/rehearsal-form.pdf"/>
      </rehearse>
    </parallel>

    <!-- What only a real display loads. -->
    <pathconvert property="display.classes" pathsep="${line.separator}" dirsep="/">
      <fileset dir="${merged}" includes="com/sun/glass/ui/gtk/*.class com/sun/glass/ui/win/*.class com/sun/glass/ui/mac/*.class"/>
      <globmapper from="${merged}/*.class" to="*" handledirsep="true"/>
    </pathconvert>
    <echo file="${stage}/window-display.classes" message="${display.classes}"/>

    <class-list of="window"/>
    <class-list of="engine"/>
    <class-list of="writer"/>
    <all-archives java="${java}" into="${app}/lib/archives">
      <arg value="--enable-native-access=ALL-UNNAMED"/>
      <arg value="-cp"/>
      <arg value="${jars}"/>
    </all-archives>
    <echo file="${app}/lib/archives/made-for" encoding="UTF-8" message="${java}&#10;${app}/lib&#10;"/>
  </target>

  <!--
    The tests start thousands of engines, and most of those write a file. So all of theirs share one archive with every class.
    Most of them end within a second, so they also compile later, collect later, and map the archive where it needs no
    relocating.
  -->
  <target name="test-engines" depends="archives">
    <!-- These rehearsals start from the application's archives, and only the classes of their engines matter. -->
    <property name="window" value="-XX:SharedArchiveFile=${app}/lib/archives/window.jsa"/>
    <property name="engines" value="@${stage}/rehearsal.options"/>
    <echo file="${stage}/rehearsal.options" encoding="UTF-8">
      -XX:SharedArchiveFile='${app}/lib/archives/engine.jsa' -cp '${jars}'
      -XX:DumpLoadedClassList='${stage}/engine-%p.classes'
    </echo>
    <parallel>
      <rehearse as="redact" window="${window}" engines="${engines}">
        <arg line="dev.riffle.cli.Main redact --text page --out redacted.pdf"/>
        <arg file="${sample}"/>
      </rehearse>
      <rehearse as="writing" window="${window}" engines="${engines}" classes="${test.classes}">
        <arg value="dev.riffle.document.WritingRehearsal"/>
        <arg file="${stage}"/>
      </rehearse>
    </parallel>
    <concat destfile="${stage}/tests-engines.classes" fixlastline="true">
      <fileset dir="${stage}" includes="engine-*.classes writer-*.classes"/>
    </concat>
    <class-list of="tests"/>
    <archive of="tests" java="${java}" into="${stage}">
      <arg value="--enable-native-access=ALL-UNNAMED"/>
      <arg value="-cp"/>
      <arg value="${jars}"/>
    </archive>
    <echo file="${stage}/tests.options" encoding="UTF-8">
      -XX:SharedArchiveFile='${stage}/tests.jsa' -cp '${jars}'
      -XX:CompileThresholdScaling=4 -Xms16m -Xmn8m
      -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0
    </echo>
  </target>
</project>
