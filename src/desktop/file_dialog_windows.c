/* The shell's dialog has a message loop of its own, so it gets a thread of its own. */
#include "desktop/file_dialog.h"

#ifdef _WIN32
#include "support/allocate.h"
#include "support/os/wide_text.h"

#define COBJMACROS
#include <windows.h>

#include <shobjidl.h>

#include <stdlib.h>

struct FileDialog {
    RequestKind kind;
    wchar_t *title, *folder, *name;
    HWND owner;
    HANDLE thread;
    DWORD thread_id;

    /* The thread's, until it has ended. */
    HRESULT result;
    PathList chosen;
};

static void add_item(IShellItem *item, PathList *out) {
    wchar_t *wide = NULL;
    if (SUCCEEDED(IShellItem_GetDisplayName(item, SIGDN_FILESYSPATH, &wide))) {
        char *path = path_from_wide(wide);
        path_list_add(out, path);
        free(path);
        CoTaskMemFree(wide);
    }
    IShellItem_Release(item);
}

static HRESULT read_choice(IFileDialog *box, RequestKind kind, PathList *out) {
    IShellItem *item = NULL;
    if (kind != REQUEST_OPEN_FILES) {
        HRESULT result = IFileDialog_GetResult(box, &item);
        if (SUCCEEDED(result)) {
            add_item(item, out);
        }
        return result;
    }
    IShellItemArray *items = NULL;
    HRESULT result = IFileOpenDialog_GetResults((IFileOpenDialog *)box, &items);
    if (SUCCEEDED(result)) {
        for (DWORD i = 0; SUCCEEDED(IShellItemArray_GetItemAt(items, i, &item)); i++) {
            add_item(item, out);
        }
        IShellItemArray_Release(items);
    }
    return result;
}

static void set_up(IFileDialog *box, const FileDialog *dialog) {
    FILEOPENDIALOGOPTIONS options = 0;
    IFileDialog_GetOptions(box, &options);
    options |= FOS_FORCEFILESYSTEM | FOS_NOCHANGEDIR;
    if (dialog->kind == REQUEST_SAVE_FILE) {
        options |= FOS_OVERWRITEPROMPT;
        IFileDialog_SetFileName(box, dialog->name);
    } else if (dialog->kind == REQUEST_OPEN_FILES) {
        options |= FOS_ALLOWMULTISELECT;
    } else if (dialog->kind == REQUEST_OPEN_FOLDER) {
        options |= FOS_PICKFOLDERS;
    }
    IFileDialog_SetOptions(box, options);
    IFileDialog_SetTitle(box, dialog->title);
    IShellItem *folder = NULL;
    if (SUCCEEDED(
            SHCreateItemFromParsingName(dialog->folder, NULL, &IID_IShellItem, (void **)&folder))) {
        IFileDialog_SetFolder(box, folder);
        IShellItem_Release(folder);
    }
}

static HRESULT show(FileDialog *dialog) {
    bool saving = dialog->kind == REQUEST_SAVE_FILE;
    IFileDialog *box = NULL;
    HRESULT result = CoCreateInstance(
        saving ? &CLSID_FileSaveDialog : &CLSID_FileOpenDialog, NULL, CLSCTX_INPROC_SERVER,
        saving ? &IID_IFileSaveDialog : &IID_IFileOpenDialog, (void **)&box);
    if (FAILED(result)) {
        return result;
    }
    set_up(box, dialog);
    result = IFileDialog_Show(box, dialog->owner);
    if (SUCCEEDED(result)) {
        result = read_choice(box, dialog->kind, &dialog->chosen);
    }
    IFileDialog_Release(box);
    return result;
}

static DWORD WINAPI run(void *user) {
    FileDialog *dialog = user;
    dialog->result = CoInitializeEx(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    if (SUCCEEDED(dialog->result)) {
        dialog->result = show(dialog);
        CoUninitialize();
    }
    return 0;
}

FileDialog *file_dialog_open(const Request *request) {
    bool saving = request->kind == REQUEST_SAVE_FILE;
    char *folder = saving ? path_folder(request->path) : allocate_text(request->path);
    FileDialog *dialog = allocate(1, sizeof *dialog);
    *dialog = (FileDialog){.kind = request->kind,
                           .title = wide_text(request->title),
                           .folder = wide_path(folder),
                           .name = wide_text(path_name(request->path)),
                           .owner = GetActiveWindow()};
    free(folder);
    dialog->thread = CreateThread(NULL, 0, run, dialog, 0, &dialog->thread_id);
    if (!dialog->thread) {
        file_dialog_close(dialog);
        return NULL;
    }
    return dialog;
}

Answer file_dialog_poll(FileDialog *dialog, PathList *out) {
    if (WaitForSingleObject(dialog->thread, 0) == WAIT_TIMEOUT) {
        return ANSWER_NOT_YET;
    }
    for (size_t i = 0; i < dialog->chosen.count; i++) {
        path_list_add(out, dialog->chosen.paths[i]);
    }
    bool cancelled = dialog->result == HRESULT_FROM_WIN32(ERROR_CANCELLED);
    return SUCCEEDED(dialog->result) || cancelled ? ANSWER_GIVEN : ANSWER_BROKEN;
}

static BOOL CALLBACK ask_to_close(HWND window, LPARAM unused) {
    (void)unused;
    if (IsWindowVisible(window)) {
        PostMessageW(window, WM_CLOSE, 0, 0);
    }
    return TRUE;
}

void file_dialog_close(FileDialog *dialog) {
    if (!dialog) {
        return;
    }
    if (dialog->thread) {
        while (WaitForSingleObject(dialog->thread, 10) == WAIT_TIMEOUT) {
            EnumThreadWindows(dialog->thread_id, ask_to_close, 0);
            /* As it goes, the dialog waits for its owner to answer messages. */
            PeekMessageW(&(MSG){0}, NULL, 0, 0, PM_NOREMOVE);
        }
        CloseHandle(dialog->thread);
    }
    path_list_free(&dialog->chosen);
    free(dialog->title);
    free(dialog->folder);
    free(dialog->name);
    free(dialog);
}
#endif
