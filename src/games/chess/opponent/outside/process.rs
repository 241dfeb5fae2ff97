//! A program that is talked to in lines, and that can never make Parlor wait longer than it chooses to.

use std::ffi::OsStr;
use std::io::{self, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::super::read_line;

/// How long a program has to obey `quit`.
const FAREWELL: Duration = Duration::from_millis(200);

pub(super) struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
}

impl Process {
    pub fn start(program: &OsStr) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // In a group of its own it is spared the terminal's Ctrl-C, and its children can be ended with it.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (mut stdin, stdout) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;

        let (input, to_write) = mpsc::channel::<String>();
        thread::spawn(move || {
            to_write.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
        });
        let (was_read, output) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut stdout = BufReader::new(stdout);
            std::iter::from_fn(|| read_line(&mut stdout).ok()?)
                .try_for_each(|line| was_read.send(line))
        });
        Ok(Self { child, input, output })
    }

    /// A program that has ended is found out by the next [`Self::hear`].
    pub fn tell(&self, line: &str) {
        let _ = self.input.send(format!("{line}\n"));
    }

    pub fn hear(&self, patience: Duration) -> Result<String, RecvTimeoutError> {
        self.output.recv_timeout(patience)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.tell("stop\nquit");
        let began = Instant::now();
        while began.elapsed() < FAREWELL
            && self.hear(FAREWELL) != Err(RecvTimeoutError::Disconnected)
        {}
        // The child has not been waited for yet, so its number cannot have passed to another process.
        #[cfg(unix)]
        let _ = nix::sys::signal::killpg(
            nix::unistd::Pid::from_raw(self.child.id() as i32),
            nix::sys::signal::Signal::SIGKILL,
        );
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
