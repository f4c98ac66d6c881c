//! Where text goes. On Windows the game is a windowed program, which starts without a console.

/// Prints to the terminal that started the game, if one did. Call it before any output.
pub(crate) fn attach() {
    #[cfg(windows)]
    windows::attach();
}

/// Writes a line to standard error. After a double click on Windows there is none, so a box shows it.
pub(crate) fn complain(complaint: &str) {
    use std::io::Write;

    let _ = writeln!(std::io::stderr(), "doudizhu: {complaint}");
    #[cfg(windows)]
    windows::show_if_unseen(complaint);
}

#[cfg(windows)]
#[expect(unsafe_code)]
mod windows {
    use std::os::windows::io::AsRawHandle;
    use std::thread::{self, JoinHandle};
    use std::{io, ptr};

    use windows_sys::Win32::System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
        STD_OUTPUT_HANDLE, SetStdHandle,
    };
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
    use windows_sys::w;

    pub(super) fn attach() {
        let given = [
            (STD_INPUT_HANDLE, io::stdin().as_raw_handle()),
            (STD_OUTPUT_HANDLE, io::stdout().as_raw_handle()),
            (STD_ERROR_HANDLE, io::stderr().as_raw_handle()),
        ];
        // SAFETY: it takes no pointer, and only fails if the parent has no console.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
        // Attaching may point all three at the console, but a pipe or a file must stay.
        for (stream, handle) in given.into_iter().filter(|(_, handle)| !handle.is_null()) {
            // SAFETY: the handle was this stream's a moment ago, and nothing has closed it.
            unsafe { SetStdHandle(stream, handle) };
        }
    }

    pub(super) fn show_if_unseen(text: &str) {
        if io::stderr().as_raw_handle().is_null() {
            let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
            // SAFETY: both strings end in a zero and outlive the call.
            let show = move || unsafe {
                MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("doudizhu"), MB_ICONERROR)
            };
            // A box hands its thread's messages on, and in a crash the window must get no more.
            let _ = thread::Builder::new().spawn(show).map(JoinHandle::join);
        }
    }
}
