<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes the self-contained packages, from the application folder and the lists of classes of the usual build. -->
<project name="packages">
  <import file="../build/build.xml"/>

  <property name="here" location="${basedir}/src/package"/>
  <property name="work" location="${project.build.directory}/packaging"/>
  <property name="dist" location="${project.build.directory}/dist"/>
  <property name="input" location="${work}/input"/>

  <condition property="installer" value="dmg">
    <os family="mac"/>
  </condition>
  <condition property="installer" value="msi" else="deb">
    <os family="windows"/>
  </condition>

  <macrodef name="jdk">
    <attribute name="tool"/>
    <element name="arguments" implicit="true"/>
    <sequential>
      <exec executable="${java.home}/bin/@{tool}" failonerror="true">
        <arguments/>
      </exec>
    </sequential>
  </macrodef>

  <macrodef name="jpackage">
    <element name="more" implicit="true"/>
    <sequential>
      <jdk tool="jpackage">
        <arg line="--name riffle --vendor Riffle --app-version ${package.version}"/>
        <arg value="--description"/>
        <arg value="${project.description}"/>
        <more/>
      </jdk>
    </sequential>
  </macrodef>

  <!-- macOS takes no version that starts with 0. -->
  <condition property="package.version" value="1.0.0" else="${project.version}">
    <and>
      <os family="mac"/>
      <matches string="${project.version}" pattern="^0\."/>
    </and>
  </condition>

  <macrodef name="bundle">
    <element name="extra" implicit="true"/>
    <sequential>
      <jpackage>
        <arg line="--module dev.riffle/dev.riffle.cli.Main --runtime-image"/>
        <arg file="${work}/runtime"/>
        <arg value="--input"/>
        <arg file="${input}"/>
        <extra/>
      </jpackage>
    </sequential>
  </macrodef>

  <target name="dist" depends="runtime">
    <antcall target="${installer}"/>
  </target>

  <!-- A Java with Riffle in it, and beside that all that is no class. -->
  <target name="runtime">
    <delete dir="${work}"/>
    <delete dir="${dist}"/>
    <unzip dest="${work}/module">
      <fileset dir="${app}/lib" includes="*.jar"/>
      <patternset excludes="META-INF/MANIFEST.MF META-INF/maven/** META-INF/services/** META-INF/versions/**"/>
    </unzip>
    <jdk tool="javac">
      <arg value="-d"/>
      <arg file="${work}/module"/>
      <arg file="${here}/module/module-info.java"/>
    </jdk>
    <jdk tool="jlink">
      <arg line="--add-modules dev.riffle,jdk.localedata --include-locales=en --no-header-files --no-man-pages"/>
      <arg value="--exclude-files=**libjsound*,**libsplashscreen*,**libjawt*"/>
      <arg value="--module-path"/>
      <arg file="${work}/module"/>
      <arg value="--output"/>
      <arg file="${work}/runtime"/>
    </jdk>
    <copy todir="${input}">
      <fileset dir="${app}/lib" excludes="*.jar archives/**"/>
      <fileset dir="${app}" includes="legal/**"/>
    </copy>
    <all-archives java="${work}/runtime/bin/java" into="${input}/archives">
      <arg line="--enable-native-access=dev.riffle -m dev.riffle"/>
    </all-archives>
  </target>

  <target name="deb">
    <property name="image" location="${work}/riffle"/>
    <property name="share" location="${input}/share"/>
    <copy file="${here}/linux/riffle.desktop" todir="${share}/applications"/>
    <copy file="${here}/linux/riffle.thumbnailer" todir="${share}/thumbnailers"/>
    <copy file="${here}/riffle.svg" todir="${share}/icons/hicolor/scalable/apps"/>
    <mkdir dir="${share}/man/man1"/>
    <mkdir dir="${share}/bash-completion/completions"/>
    <mkdir dir="${work}/manual"/>
    <javac srcdir="${here}" includes="Manual.java" destdir="${work}/manual" classpath="${app}/lib/riffle.jar:${app}/lib/libraries.jar"
           includeantruntime="false" fork="true" executable="${java.home}/bin/javac"/>
    <jdk tool="java">
      <arg value="-cp"/>
      <arg path="${work}/manual:${app}/lib/riffle.jar:${app}/lib/libraries.jar"/>
      <arg value="dev.riffle.cli.Manual"/>
      <arg file="${share}/man/man1/riffle.1"/>
      <arg file="${share}/bash-completion/completions/riffle"/>
    </jdk>

    <bundle>
      <arg line="--type app-image --icon"/>
      <arg file="${basedir}/src/main/resources/dev/riffle/app/icon.png"/>
      <arg value="--dest"/>
      <arg file="${work}"/>
    </bundle>
    <!-- Only a script can mend the locale before Java starts, so it takes the place of jpackage's launcher. -->
    <delete file="${image}/lib/libapplauncher.so"/>
    <copy file="${app}/bin/riffle" todir="${image}/bin" overwrite="true"/>
    <exec executable="chmod" failonerror="true">
      <arg line="-R u+w,go-w,a+rX"/>
      <arg file="${image}"/>
    </exec>
    <chmod file="${image}/bin/riffle" perm="755"/>

    <!-- It lies under /usr, since the sandbox in which file managers run a thumbnailer shows nothing else. -->
    <jpackage>
      <env key="DPKG_DEB_COMPRESSOR_TYPE" value="xz"/>
      <env key="DPKG_DEB_COMPRESSOR_LEVEL" value="2"/>
      <!-- jpackage has no option for Recommends, but copies this into the control file as it stands. -->
      <arg value="--linux-package-deps"/>
      <arg value="libfontconfig1, libturbojpeg0, fonts-liberation, fonts-crosextra-carlito, fonts-crosextra-caladea, cups-client&#10;Recommends: tesseract-ocr"/>
      <arg line="--type deb --install-dir /usr/lib --linux-app-category text --app-image"/>
      <arg file="${image}"/>
      <arg value="--resource-dir"/>
      <arg file="${here}/linux"/>
      <arg value="--license-file"/>
      <arg file="${app}/legal/NOTICE.md"/>
      <arg value="--dest"/>
      <arg file="${dist}"/>
    </jpackage>

    <symlink link="${image}/share" resource="lib/app/share"/>
    <symlink link="${image}/legal" resource="lib/app/legal"/>
    <exec executable="tar" dir="${work}" failonerror="true">
      <!-- It would add an eighth to the download, since gzip cannot share it with the other archives. -->
      <arg value="--exclude=writer.jsa"/>
      <!-- A file manager's sandbox cannot see the archive, and its entry would displace one that works. -->
      <arg value="--exclude=thumbnailers"/>
      <arg value="--use-compress-program=gzip -9"/>
      <arg line="--owner=0 --group=0 --create --file"/>
      <arg file="${dist}/riffle-${project.version}-${platform}.tar.gz"/>
      <arg value="riffle"/>
    </exec>
  </target>

  <!-- On macOS and Windows, jpackage's own launcher gets the options that the script would give. -->
  <macrodef name="native-installer">
    <attribute name="icon"/>
    <element name="options" implicit="true"/>
    <sequential>
      <loadfile srcfile="${app}/lib/java.options" property="java.options">
        <filterchain>
          <linecontainsregexp>
            <regexp pattern="^-"/>
          </linecontainsregexp>
          <suffixlines suffix=" "/>
          <striplinebreaks/>
        </filterchain>
      </loadfile>
      <bundle>
        <arg line="--type ${installer} --java-options"/>
        <arg value="${java.options} --enable-native-access=dev.riffle -Driffle.lib=$APPDIR -Djava.library.path=$APPDIR
                    -XX:SharedArchiveFile=$APPDIR/archives/window.jsa
                    -Driffle.engine.option=-XX:SharedArchiveFile=$APPDIR/archives/engine.jsa
                    -Driffle.writer.option=-XX:SharedArchiveFile=$APPDIR/archives/writer.jsa"/>
        <arg value="--icon"/>
        <arg file="${here}/@{icon}"/>
        <arg value="--dest"/>
        <arg file="${dist}"/>
        <options/>
      </bundle>
    </sequential>
  </macrodef>

  <target name="dmg">
    <native-installer icon="riffle.icns">
      <arg line="--mac-package-identifier dev.riffle --mac-package-name Riffle --file-associations"/>
      <arg file="${here}/pdf.properties"/>
    </native-installer>
  </target>

  <target name="msi">
    <native-installer icon="riffle.ico">
      <arg line="--win-menu --win-per-user-install --file-associations"/>
      <arg file="${here}/pdf.properties"/>
      <arg value="--add-launcher"/>
      <arg value="riffle-console=${here}/windows/console.properties"/>
    </native-installer>
  </target>
</project>
