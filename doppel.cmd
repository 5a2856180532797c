@echo off
rem Runs Doppel from a checkout, and builds it first if the jar is missing or stale.
setlocal
set "ROOT=%~dp0"
set "JAR=%ROOT%launcher\target\doppel.jar"
set "STAMP=%ROOT%launcher\target\built"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem Java 17 was the first to know this flag.
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if %ERRORLEVEL% equ 0 goto ready
echo doppel: needs a JDK, 17 or later. Install one from adoptium.net, or set JAVA_HOME. 1>&2
exit /b 1

:ready
rem The browser's client takes another minute to build, so only a command that may serve it waits for that.
rem Any window may, as its menus can host a game.
set "WITHOUT="
for %%W in (serve tv servers admin bots sim shot info verify dump demo bench completion) do if "%~1"=="%%W" set "WITHOUT=-DnoBrowser"
for %%V in (DOPPEL_HTTP DOPPEL_LOBBY DOPPEL_CONFIG) do if defined %%V set "WITHOUT="
for %%A in (%*) do for %%W in (--http --lobby --config play publish browser) do if "%%~A"=="%%W" set "WITHOUT="
for %%A in (%*) do for %%W in (--help -h --version -V) do if "%%~A"=="%%W" set "WITHOUT=-DnoBrowser"
if not exist "%JAR%" goto build
if not defined WITHOUT findstr /m /c:client.wasm.gzip "%JAR%" >nul || goto build
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath $env:JAR, $env:STAMP -ErrorAction Ignore | Sort-Object LastWriteTime)[-1].LastWriteTime; Set-Location -LiteralPath $env:ROOT; if (Get-ChildItem pom.xml, */pom.xml, */src/main, examples/*/src/main -Recurse -File | Where-Object { $_.LastWriteTime -gt $built -and $_.FullName -notmatch '\\target\\' }) { exit 1 }"
if not errorlevel 1 goto run

:build
echo doppel: building; the first time, this downloads libraries and takes a few minutes 1>&2
call mvn --batch-mode --quiet --file "%ROOT%pom.xml" -Dquick -DjarOnly %WITHOUT% -DskipTests package 1>&2 <nul
if errorlevel 1 exit /b 1
rem Maven leaves an unchanged jar alone, so the jar cannot say when it was last built.
type nul >"%STAMP%"

:run
rem The first server leaves a class-data archive, with which Java starts sooner. Its stamp says how long a whole one is.
set "CLASSES=%ROOT%launcher\target\classes.jsa"
if defined DOPPEL_CLASSES set "CLASSES=%DOPPEL_CLASSES%"
set "SIZE=none"
set "SHARED="
if exist "%CLASSES%.stamp" for /f "usebackq" %%S in ("%CLASSES%.stamp") do set "SIZE=%%S"
for %%A in ("%CLASSES%") do if "%%~zA"=="%SIZE%" set SHARED="-XX:SharedArchiveFile=%CLASSES%" "-Xlog:cds*=off"
rem Java refuses to start with two collectors, so the user's own takes the place of these.
set "SMALL=-XX:+UseSerialGC -Xms24m -XX:NewSize=8m -XX:NewRatio=6"
if defined JAVA_TOOL_OPTIONS if not "%JAVA_TOOL_OPTIONS:GC=%"=="%JAVA_TOOL_OPTIONS%" set "SMALL="
"%JAVA%" %SMALL% %SHARED% "-Ddoppel.classes=%CLASSES%" "-Ddoppel.checkout=%ROOT%." -jar "%JAR%" %*
exit /b %ERRORLEVEL%
