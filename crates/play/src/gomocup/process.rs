//! An outside engine's process. Nothing that it does, or fails to do, can block the caller.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Fault;
use super::lines::{Lines, read_in_background};
use super::search_path::find_program;

/// How often a wait looks up to see whether it should go on.
pub const POLL: Duration = Duration::from_millis(5);
/// Output beyond this for one request, and [`FLOOD_RATE`] more for each second, is a flood.
const FLOOD_BYTES: usize = 1 << 20;
const FLOOD_RATE: usize = 1 << 16;
/// How long an engine has to leave after `END`, and to save its files.
const EXIT_TIME: Duration = Duration::from_secs(1);

/// Dropping it ends the process, and waits until it has gone.
pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    lines: Lines,
    last_request: Instant,
    bytes_since_request: usize,
    exit_time: Duration,
}

impl Process {
    /// Runs the program in its own folder, where engines look for their files.
    pub fn spawn(path: &Path) -> io::Result<Self> {
        let path = std::path::absolute(find_program(path).as_deref().unwrap_or(path))?;
        let mut command = Command::new(&path);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        if let Some(folder) = path.parent() {
            command.current_dir(folder);
        }
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let mut child = command.spawn()?;
        let mut stdin = child.stdin.take().expect("the input is piped");
        let stdout = child.stdout.take().expect("the output is piped");

        // An engine that does not read fills the pipe, so writing needs a thread too.
        let (input, texts) = channel::<String>();
        thread::spawn(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        let (chunks, output) = sync_channel(16);
        read_in_background(stdout, move |chunk| chunk.is_some_and(|c| chunks.send(c).is_ok()));
        let (lines, last_request) = (Lines::default(), Instant::now());
        Ok(Self {
            child,
            input,
            output,
            lines,
            last_request,
            bytes_since_request: 0,
            exit_time: EXIT_TIME,
        })
    }

    /// Sends lines. If the engine has gone, the wait for its reply finds that out.
    pub fn send(&mut self, text: &str) {
        let _ = self.input.send(text.lines().map(|line| format!("{line}\r\n")).collect());
    }

    /// Sends lines that want a reply, and starts a new allowance of output.
    pub fn request(&mut self, text: &str) {
        (self.last_request, self.bytes_since_request) = (Instant::now(), 0);
        self.send(text);
    }

    /// Ends the process in the background.
    pub fn dismiss(self) -> Leaving {
        Leaving(Some(thread::spawn(move || drop(self))))
    }

    /// The next line; none if no whole line has come after waiting at most this long.
    pub fn next_line(&mut self, wait: Duration) -> Result<Option<String>, Fault> {
        if let Some(line) = self.lines.pop() {
            return Ok(Some(line));
        }
        match self.output.recv_timeout(wait) {
            Ok(chunk) => {
                self.bytes_since_request += chunk.len();
                let seconds = self.last_request.elapsed().as_secs() as usize;
                if self.bytes_since_request > FLOOD_BYTES + FLOOD_RATE.saturating_mul(seconds) {
                    return Err(Fault::Flooded);
                }
                self.lines.feed(&chunk);
                Ok(self.lines.pop())
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                self.lines.end_line();
                self.lines.pop().map(Some).ok_or(Fault::Crashed)
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END");
        // Dropping the sender closes the engine's input once `END` is written.
        self.input = channel().0;
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < self.exit_time {
            // Its last words are read and dropped, as a full pipe would hold it up.
            if self.output.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected) {
                thread::sleep(POLL);
            }
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A process that has been told to end. Dropping this waits until it has gone.
pub struct Leaving(Option<JoinHandle<()>>);

impl Leaving {
    pub fn has_left(&self) -> bool {
        self.0.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

impl Drop for Leaving {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn an_engine_that_talks_as_it_leaves_still_saves_its_files() {
        let folder = tempfile::tempdir().unwrap();
        let saved = folder.path().join("saved");
        let mut shell = Process::spawn(Path::new("sh")).unwrap();
        shell.exit_time = Duration::from_secs(60);
        // The comment takes the carriage return that ends the line.
        shell.send(&format!("yes | head -c 3000000; echo > '{}'; exit #", saved.display()));
        drop(shell);
        assert!(saved.exists());
    }
}
