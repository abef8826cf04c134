/* A stand-in for nvcc.exe that does what its first argument says, or else prints its arguments. */
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

enum { INTERRUPTED = 42, PATIENCE_MILLISECONDS = 60000 };

static void print(const wchar_t *text)
{
    static char narrow[65536];
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, sizeof narrow, NULL, NULL);
    printf("[%s]\n", narrow);
    fflush(stdout);
}

static BOOL WINAPI on_interrupt(DWORD event)
{
    (void)event;
    Sleep(500);
    ExitProcess(INTERRUPTED);
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM word, LPARAM number)
{
    if (message == WM_SETTINGCHANGE) {
        print((const wchar_t *)number); /* NOLINT(performance-no-int-to-ptr) */
        PostQuitMessage(0);
    }
    return DefWindowProcW(window, message, word, number);
}

static int await_broadcast(void)
{
    RegisterClassW(&(WNDCLASSW){.lpfnWndProc = on_message, .lpszClassName = L"listener"});
    CreateWindowW(L"listener", L"", 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL);
    print(L"ready");
    for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;)
        DispatchMessageW(&message);
    return 0;
}

static int dump_user_variable(const wchar_t *name)
{
    static BYTE data[65536];
    DWORD size = sizeof data;
    DWORD type;
    HKEY key;
    RegOpenKeyW(HKEY_CURRENT_USER, L"Environment", &key);
    if (RegQueryValueExW(key, name, NULL, &type, data, &size) != ERROR_SUCCESS)
        return 1;
    printf("type %lu:", type);
    for (DWORD i = 0; i < size; i++)
        printf("%02x", data[i]);
    return 0;
}

static bool asks(wchar_t **arguments, const wchar_t *action)
{
    return arguments[1] && wcscmp(arguments[1], action) == 0;
}

int wmain(int count, wchar_t **arguments)
{
    _setmode(_fileno(stdout), _O_BINARY);
    if (asks(arguments, L"exit"))
        return (int)wcstoul(arguments[2], NULL, 0);
    if (asks(arguments, L"listen"))
        return await_broadcast();
    if (asks(arguments, L"registry"))
        return dump_user_variable(arguments[2]);
    if (asks(arguments, L"hold")) {
        SetConsoleCtrlHandler(NULL, FALSE);
        SetConsoleCtrlHandler(on_interrupt, TRUE);
        print(LoadLibraryW(arguments[2]) ? L"ready" : L"not loaded");
        Sleep(PATIENCE_MILLISECONDS);
    } else if (asks(arguments, L"line")) {
        print(wcsstr(GetCommandLineW(), L" line ") + 1);
    } else if (asks(arguments, L"variable")) {
        const wchar_t *value = _wgetenv(arguments[2]);
        print(value ? value : L"unset");
    } else {
        for (int i = 1; i < count; i++)
            print(arguments[i]);
    }
    return 0;
}
