@echo off
rem Runs Doppel from the folder that holds this script.
setlocal
set "JAVA=%~dp0..\runtime\bin\java.exe"
if exist "%JAVA%" goto ready
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem Java 17 was the first to know this flag.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if %ERRORLEVEL% equ 0 goto ready
echo doppel: needs Java 17 or later. Install it from adoptium.net, or use the ZIP that has its own Java. 1>&2
exit /b 1

:ready
"%JAVA%" -XX:+UseSerialGC -Xms24m -Xmn8m -jar "%~dp0..\lib\doppel.jar" %*
exit /b %ERRORLEVEL%
