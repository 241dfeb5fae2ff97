//! The CPU time and peak memory of a whole program, as the operating system reports them.

use std::fs::File;
use std::process::{Command, Stdio};

use wait4::Wait4;

use crate::Result;

/// A program and its arguments. Its output goes to a file, as a batch run's would.
pub struct Job {
    words: Vec<String>,
    input: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub megabytes: f64,
}

impl Job {
    pub fn new(program: &str, arguments: &[&str]) -> Self {
        Self {
            words: [program].iter().chain(arguments).map(|&word| word.into()).collect(),
            input: None,
        }
    }

    pub fn parlor(arguments: &[&str]) -> Self {
        Self::new(crate::PARLOR, arguments)
    }

    pub fn reading(self, file: &str) -> Self {
        Self { input: Some(file.into()), ..self }
    }

    fn command(&self, wrapper: &[&str]) -> Result<Command> {
        let mut words = wrapper.iter().copied().chain(self.words.iter().map(String::as_str));
        let mut command = Command::new(words.next().ok_or("no program")?);
        // Debian keeps chess programs in a folder that is often not on the path.
        command.args(words).env("PATH", format!("{}:/usr/games", std::env::var("PATH")?));
        command.env("XDG_DATA_HOME", "no-content").env_remove("LD_LIBRARY_PATH");
        command.stdin(
            self.input.as_ref().map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from),
        );
        command.stdout(File::create("stdout")?).stderr(File::create("stderr")?);
        Ok(command)
    }

    /// The user and system time of one run, with that of its children. A run that fails is an error.
    pub fn seconds(&self) -> Result<f64> {
        let ended = self.command(&[])?.spawn()?.wait4()?;
        if !ended.status.success() {
            return Err(format!(
                "{} failed: {}",
                self.words.join(" "),
                std::fs::read_to_string("stderr")?
            )
            .into());
        }
        Ok((ended.rusage.utime + ended.rusage.stime).as_secs_f64())
    }

    /// The peak memory of one run. A child of ours would start from our own peak, so GNU time is asked.
    pub fn megabytes(&self) -> Result<f64> {
        let timed = self.command(&["time", "--format=%M", "--output=peak"])?.status();
        timed.map_err(|_| "GNU time is missing: apt-get install time")?;
        Ok(std::fs::read_to_string("peak")?.trim().parse::<f64>()? * 1024.0 / 1e6)
    }
}

/// The median cost of each job. They take turns, so that a busy moment falls on all alike.
pub fn in_turn(jobs: &[&Job], runs: usize) -> Result<Vec<Cost>> {
    let mut times = vec![Vec::new(); jobs.len()];
    for _ in 0..runs {
        for (job, times) in jobs.iter().zip(&mut times) {
            times.push(job.seconds()?);
        }
    }
    let cost =
        |(job, times): (&&Job, _)| Ok(Cost { seconds: median(times), megabytes: job.megabytes()? });
    jobs.iter().zip(times).map(cost).collect()
}

pub fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

impl std::fmt::Display for Cost {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let digits = if self.seconds < 0.01 { 2 } else { 0 };
        write!(formatter, "{:.digits$} ms, {:.0} MB", self.seconds * 1000.0, self.megabytes)
    }
}
