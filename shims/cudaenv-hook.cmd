@rem Brings this window's variables up to date. The first call also sets the window up.
@set "_cudaenv_first="
@if not "%CUDAENV_SHELL%"=="cmd" set "_cudaenv_first=1"
@set "CUDAENV_SHELL=cmd"

@rem cmd decodes text in the console's code page, and ours is UTF-8.
@set "_cudaenv_page="
@for /f "tokens=2 delims=:." %%P in ('"%SystemRoot%\System32\chcp.com"') do @set "_cudaenv_page=%%P"
@if defined _cudaenv_page "%SystemRoot%\System32\chcp.com" 65001 >nul

@if defined _cudaenv_first for /f "usebackq delims=" %%V in ("%~dp0paths.txt") do @set "%%V"
@if defined _cudaenv_first set "PATH=%_cudaenv_folders%;%PATH%"
@if not defined _cudaenv_memory set "_cudaenv_memory=,"
@for /f "usebackq delims=" %%V in (`call "%_cudaenv_shim%" hook cmd "%_cudaenv_memory%"`) do @set "%%V"

@if defined _cudaenv_page "%SystemRoot%\System32\chcp.com" %_cudaenv_page% >nul
@set "_cudaenv_page="
@set "_cudaenv_first="
@exit /b 0
