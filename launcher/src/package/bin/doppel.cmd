@echo off
rem Runs Doppel from the folder that holds this script.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

"%JAVA%" -XX:+UseSerialGC -Xms24m -Xmn8m -jar "%~dp0..\lib\doppel.jar" %*
if %ERRORLEVEL% equ 9009 echo doppel: Java ^(17 or later^) is not installed 1>&2
exit /b %ERRORLEVEL%
