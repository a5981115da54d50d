//! Windows gives a program that is started from the desktop a console window. The game lets go of it.
//!
//! Wuzi stays a console program, so that a shell waits for a subcommand and sees its output and status.

#[link(name = "kernel32")]
unsafe extern "system" {
    fn GetConsoleProcessList(ids: *mut u32, room: u32) -> u32;
    safe fn FreeConsole() -> i32;
}

/// Closes the console if no other program uses it, and says whether it did. One that is shared with
/// a shell stays, so that any error is seen there.
pub fn close_if_own() -> bool {
    let mut ids = [0; 2];
    // SAFETY: the list has the room that is stated.
    let users = unsafe { GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32) };
    users == 1 && FreeConsole() != 0
}
