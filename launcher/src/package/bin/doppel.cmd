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
rem The first server leaves a class-data archive, with which Java starts sooner. Its stamp says how long a whole one is.
set "CLASSES=%APPDATA%\Doppel\cache\classes.jsa"
if defined DOPPEL_HOME set "CLASSES=%DOPPEL_HOME%\cache\classes.jsa"
if defined DOPPEL_CLASSES set "CLASSES=%DOPPEL_CLASSES%"
set "SIZE=none"
set "SHARED="
if exist "%CLASSES%.stamp" for /f "usebackq" %%S in ("%CLASSES%.stamp") do set "SIZE=%%S"
for %%A in ("%CLASSES%") do if "%%~zA"=="%SIZE%" set SHARED="-XX:SharedArchiveFile=%CLASSES%" "-Xlog:cds*=off"
rem Java refuses to start with two collectors, so the user's own takes the place of these.
set "SMALL=-XX:+UseSerialGC -Xms24m -XX:NewSize=8m -XX:NewRatio=6"
if defined JAVA_TOOL_OPTIONS if not "%JAVA_TOOL_OPTIONS:GC=%"=="%JAVA_TOOL_OPTIONS%" set "SMALL="
"%JAVA%" %SMALL% %SHARED% "-Ddoppel.classes=%CLASSES%" -jar "%~dp0..\lib\doppel.jar" %*
exit /b %ERRORLEVEL%
