@rem Runs cudaenv, and then applies what it changed to this window.
@if not "%~1"=="shell" goto run
@if "%~2"=="" goto run
@if "%~2"=="-h" goto run
@if "%~2"=="--help" goto run

@set "_cudaenv_status=1"
@for /f "usebackq delims=" %%V in (`call "%_cudaenv_program%" shell-code cmd "previous=%_cudaenv_previous%" "%~2" %3`) do @set "%%V" & set "_cudaenv_status=0"
@goto apply

:run
@"%_cudaenv_program%" %*
@set "_cudaenv_status=%ERRORLEVEL%"

:apply
@call "%~dp0cudaenv-hook.cmd"
@exit /b %_cudaenv_status%
