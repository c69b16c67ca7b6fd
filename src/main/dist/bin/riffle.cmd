@echo off
setlocal
set "lib=%~dp0..\lib"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" "@%lib%\java.options" ^
    --enable-native-access=ALL-UNNAMED "-Driffle.lib=%lib%" "-Djava.library.path=%lib%" ^
    -cp "%lib%\riffle.jar;%lib%\libraries.jar" dev.riffle.cli.Main %*
