//! An outside engine's process. Nothing that it does, or fails to do, can block the caller.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::EngineError;
use crate::gomocup::lines::{LineBuffer, read_in_background};

/// How often a wait checks whether it should go on.
pub const POLL: Duration = Duration::from_millis(5);
/// Output beyond this for one request, and [`FLOOD_RATE`] more for each second, is a flood.
const FLOOD_BYTES: usize = 1 << 20;
const FLOOD_RATE: usize = 1 << 16;
/// How long an engine has after `END` to save its files and exit.
const EXIT_TIME: Duration = Duration::from_secs(1);

/// Finds a program on `PATH`, as a shell does. Returns `None` for the name of a file that exists,
/// since that file is the one meant.
pub fn find_program(name: &Path) -> Option<PathBuf> {
    if name.is_file() { None } else { which::which(name).ok() }
}

/// A running engine. Dropping this ends the process, and waits until it has gone.
pub struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    lines: LineBuffer,
    last_request: Instant,
    bytes_since_request: usize,
    exit_time: Duration,
}

impl Process {
    /// Runs the program in its own folder, where engines look for their files.
    pub fn spawn(path: &Path) -> io::Result<Self> {
        let program = find_program(path).unwrap_or_else(|| path.to_owned());
        let program = std::path::absolute(program)?;
        let mut command = Command::new(&program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        if let Some(folder) = program.parent() {
            command.current_dir(folder);
        }
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
        }
        let mut child = command.spawn()?;
        let stdin = child.stdin.take().expect("the input is piped");
        let stdout = child.stdout.take().expect("the output is piped");
        Ok(Self {
            child,
            input: spawn_writer(stdin),
            output: spawn_reader(stdout),
            lines: LineBuffer::default(),
            last_request: Instant::now(),
            bytes_since_request: 0,
            exit_time: EXIT_TIME,
        })
    }

    /// Sends lines. If the engine has gone, the wait for its reply finds that out.
    pub fn send(&mut self, text: &str) {
        let with_crlf = text.lines().map(|line| format!("{line}\r\n")).collect();
        let _ = self.input.send(with_crlf);
    }

    /// Sends lines that want a reply, and starts a new allowance of output.
    pub fn request(&mut self, text: &str) {
        self.last_request = Instant::now();
        self.bytes_since_request = 0;
        self.send(text);
    }

    /// Ends the process without waiting for it.
    pub fn end_in_background(self) -> ExitingProcess {
        ExitingProcess { waiter: Some(thread::spawn(move || drop(self))) }
    }

    /// Returns the next line, or `None` if no whole line has come after waiting at most this long.
    pub fn next_line(&mut self, wait: Duration) -> Result<Option<String>, EngineError> {
        if let Some(line) = self.lines.pop() {
            return Ok(Some(line));
        }
        match self.output.recv_timeout(wait) {
            Ok(chunk) => {
                self.bytes_since_request += chunk.len();
                if self.is_flooding() {
                    return Err(EngineError::Flooded);
                }
                self.lines.feed(&chunk);
                Ok(self.lines.pop())
            }
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => {
                self.lines.end_line();
                let last_line = self.lines.pop().ok_or(EngineError::Crashed)?;
                Ok(Some(last_line))
            }
        }
    }

    fn is_flooding(&self) -> bool {
        let seconds = self.last_request.elapsed().as_secs() as usize;
        self.bytes_since_request > FLOOD_BYTES + FLOOD_RATE.saturating_mul(seconds)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END");
        // Replacing the sender drops it, which closes the engine's input once `END` is written.
        let (unconnected, _) = channel();
        self.input = unconnected;
        let asked = Instant::now();
        while matches!(self.child.try_wait(), Ok(None)) && asked.elapsed() < self.exit_time {
            // The engine's last output is read and dropped, as a full pipe would hold it up.
            if self.output.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected) {
                thread::sleep(POLL);
            }
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Writes to an engine from a thread, since one that does not read would fill the pipe and block.
fn spawn_writer(mut stdin: ChildStdin) -> Sender<String> {
    let (sender, texts) = channel::<String>();
    thread::spawn(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
    sender
}

/// Reads from an engine on a thread. The channel closes when the engine's output does.
fn spawn_reader(stdout: ChildStdout) -> Receiver<Vec<u8>> {
    let (sender, chunks) = sync_channel(16);
    read_in_background(stdout, move |chunk| chunk.is_some_and(|bytes| sender.send(bytes).is_ok()));
    chunks
}

/// A process that has been told to end. Dropping this waits until it has gone.
pub struct ExitingProcess {
    /// The thread that waits for the process. It is taken only when this is dropped.
    waiter: Option<JoinHandle<()>>,
}

impl ExitingProcess {
    pub fn has_exited(&self) -> bool {
        self.waiter.as_ref().is_none_or(JoinHandle::is_finished)
    }
}

impl Drop for ExitingProcess {
    fn drop(&mut self) {
        if let Some(waiter) = self.waiter.take() {
            let _ = waiter.join();
        }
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
