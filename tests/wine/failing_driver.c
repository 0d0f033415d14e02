/* Plays a graphics driver that resets, for scripts/check-wine. It is built as bcryptprimitives.dll, which every Rust
 * program loads, and takes over the program's calls to OpenGL.
 *
 * Each change of C:\driver-fault loses the contexts that exist. Its first letter says how that shows:
 * s, swapping fails; c, making the context current fails; m, the context's memory is gone and nothing fails;
 * n, swapping fails and no new context can be made. */
#include <string.h>
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }

static char fault_at_creation;
static HGLRC(WINAPI *create_context)(HDC);
static BOOL(WINAPI *swap_buffers)(HDC);
static BOOL(WINAPI *make_current)(HDC, HGLRC);
static HGLRC(WINAPI *current_context)(void);
static PROC(WINAPI *find_function)(LPCSTR);
static void(WINAPI *read_buffer)(unsigned, INT_PTR, INT_PTR, void *);

static char fault(void) {
    char letter = 0;
    DWORD count;
    HANDLE file = CreateFileA("C:\\driver-fault", GENERIC_READ, 7, NULL, OPEN_EXISTING, 0, NULL);
    ReadFile(file, &letter, 1, &count, NULL);
    CloseHandle(file);
    return letter;
}

static BOOL has_fault(char letter) {
    BOOL has_it = fault() == letter && fault_at_creation != letter;
    SetLastError(has_it ? ERROR_INVALID_HANDLE : 0);
    return has_it;
}

static HGLRC WINAPI our_create_context(HDC device) {
    fault_at_creation = fault();
    return fault_at_creation == 'n' ? NULL : create_context(device);
}

static BOOL WINAPI our_swap_buffers(HDC device) {
    return !has_fault('s') && !has_fault('n') && swap_buffers(device);
}

static BOOL WINAPI our_make_current(HDC device, HGLRC context) {
    return !has_fault('c') && make_current(device, context);
}

static HGLRC WINAPI our_current_context(void) { return has_fault('c') ? NULL : current_context(); }

static void WINAPI our_read_buffer(unsigned target, INT_PTR offset, INT_PTR size, void *data) {
    if (!has_fault('m')) read_buffer(target, offset, size, data);
}

static PROC WINAPI our_find_function(LPCSTR name) {
    PROC found = find_function(name);
    if (strcmp(name, "glGetBufferSubData")) return found;
    read_buffer = (void *)found;
    return (PROC)our_read_buffer;
}

/* Points the program's import of `name` at `ours`, and returns what it led to. */
static void *replace(const char *name, void *ours) {
    char *base = (char *)GetModuleHandleA(NULL);
    IMAGE_NT_HEADERS *headers = (void *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
    IMAGE_IMPORT_DESCRIPTOR *library =
        (void *)(base + headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress);
    void *theirs = NULL;
    for (; library->Name; library++) {
        ULONG_PTR *names = (void *)(base + library->OriginalFirstThunk);
        for (void **slot = (void *)(base + library->FirstThunk); *names; names++, slot++) {
            DWORD protection;
            if (IMAGE_SNAP_BY_ORDINAL(*names) || strcmp(((IMAGE_IMPORT_BY_NAME *)(base + *names))->Name, name)) continue;
            VirtualProtect(slot, sizeof *slot, PAGE_READWRITE, &protection);
            theirs = *slot;
            *slot = ours;
        }
    }
    return theirs;
}

BOOL WINAPI DllMain(HINSTANCE module, DWORD reason, void *reserved) {
    if (reason == DLL_PROCESS_ATTACH) {
        create_context = replace("wglCreateContext", our_create_context);
        swap_buffers = replace("SwapBuffers", our_swap_buffers);
        make_current = replace("wglMakeCurrent", our_make_current);
        current_context = replace("wglGetCurrentContext", our_current_context);
        find_function = replace("wglGetProcAddress", our_find_function);
    }
    return TRUE;
}
