@echo off
rem Double-click this file. It finds a Python, and scripts\set_up.py does the rest.
setlocal DisableDelayedExpansion
title Word Parlour
pushd "%~dp0"
if not exist scripts\set_up.py goto alone

rem Each is tried out, because Windows comes with a python.exe that only advertises the Store.
echo Looking for Python...
set "found="
call :try py
call :try python
for %%v in (15 14 13 12 11) do call :try_folders %%v
if defined found goto start

call uv --version <nul >nul 2>&1
if not "%errorlevel%"=="0" goto missing
set found=uv run --no-project --isolated --python cpython-3.13-windows-x86_64-none python

:start
call %found% scripts\set_up.py --start %*
if not "%errorlevel%"=="0" goto failed
exit /b 0

rem Python's installers leave it off the PATH, and py may prefer one for Arm.
:try_folders
call :try "%LOCALAPPDATA%\Programs\Python\Python3%1\python.exe"
call :try "%LOCALAPPDATA%\Python\pythoncore-3.%1-64\python.exe"
call :try "%ProgramFiles%\Python3%1\python.exe"
exit /b

:try
if defined found exit /b
call %1 scripts\set_up.py --check <nul >nul 2>&1
if "%errorlevel%"=="0" set found=%1
exit /b

:alone
echo The rest of Word Parlour is not beside this file. If it is still inside a zip file,
echo right-click the zip, choose Extract All, and start it from the new folder.
goto failed

:missing
echo Word Parlour needs 64-bit Python 3.11 or newer: install it from
echo https://www.python.org/downloads/windows/ and then double-click this file again.
if not "%PROCESSOR_ARCHITECTURE%"=="ARM64" goto failed
echo On this Arm computer, choose "Windows installer (64-bit)" and not "ARM64".

:failed
echo.
pause
exit /b 1
