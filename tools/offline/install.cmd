@echo off
rem Installs this offline bundle, with its own Python, into a virtual environment.
if "%~1"=="" (
    echo Usage: install.cmd ENVIRONMENT_DIRECTORY 1>&2
    exit /b 2
)
if exist "%~1\pyvenv.cfg" if not exist "%~1\runtime" (
    echo Error: "%~1" is a virtual environment of another Python; name a new directory 1>&2
    exit /b 2
)
if not exist "%~1" mkdir "%~1"
tar -xzf "%~dp0runtime.tar.gz" -C "%~f1\." || exit /b 1
"%~f1\runtime\python.exe" -I -m venv "%~f1\." || exit /b 1
"%~f1\Scripts\python.exe" -I "%~dp0install.py"
