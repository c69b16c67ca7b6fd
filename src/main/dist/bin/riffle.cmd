@echo off
setlocal
set "lib=%~dp0..\lib"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xms40m -Xmn16m -XX:MinHeapFreeRatio=20 -XX:MaxHeapFreeRatio=40 ^
    --enable-native-access=ALL-UNNAMED "-Driffle.lib=%lib%" ^
    -cp "%lib%\riffle.jar;%lib%\libraries.jar" dev.riffle.cli.Main %*
