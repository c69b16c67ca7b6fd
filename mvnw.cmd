@echo off
rem Runs an installed Maven of 3.8 or later, or else downloads the one pinned in .mvn\maven.properties.
rem MVNW_REPOURL names a Maven repository to download it from, in place of Apache's release archive.
setlocal

call mvn --batch-mode --version 2>nul | findstr /r /c:"Maven 3\.[89]\." /c:"Maven 3\.[1-9][0-9]" /c:"Maven [4-9]\." >nul && goto installed

for /f "usebackq tokens=1,2 delims==" %%a in ("%~dp0.mvn\maven.properties") do set "%%a=%%b"
set "name=apache-maven-%version%"
set "cache=%LOCALAPPDATA%\riffle-build"
set "maven=%cache%\%name%\bin\mvn.cmd"
if exist "%maven%" goto run

set "url=https://archive.apache.org/dist/maven/maven-3/%version%/binaries/%name%-bin.tar.gz"
if defined MVNW_REPOURL set "url=%MVNW_REPOURL%/org/apache/maven/apache-maven/%version%/%name%-bin.tar.gz"
curl --fail --silent --show-error --location --create-dirs --output "%cache%\maven.tar.gz" "%url%" || exit /b 1
certutil -hashfile "%cache%\maven.tar.gz" SHA512 | findstr /i /c:"%sha512%" >nul || (
    echo mvnw: the download does not match the checksum in .mvn\maven.properties 1>&2
    exit /b 1
)
tar -xzf "%cache%\maven.tar.gz" -C "%cache%" || exit /b 1

:run
call "%maven%" %*
exit /b %errorlevel%

rem Called in quotes, a script that is found on the PATH takes the working folder for its own.
:installed
call mvn %*
exit /b %errorlevel%
