//! A room full of connected phones that all answer at once, over loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::Result;
use crate::inputs::records;
use crate::table::{self, Target};

const QUESTIONS: usize = 10;

pub fn run(is_wanted: impl Fn(&str) -> bool) -> Result<()> {
    if !is_wanted("room") {
        return Ok(());
    }
    allow_many_files()?;
    let row = |number| format!("Number {number}?,yes,no,maybe,never,A\n");
    records("room.csv", "Question,A,B,C,D,Answer\n", QUESTIONS, row)?;
    let (half, full) = (lesson(500)?, lesson(1000)?);
    let work = "room: 500 phones answer at once, 99th percentile in ms";
    table::row(work, &half, "", half.wait.as_secs_f64() * 1000.0, Target::AtMost(200.0));
    table::row(
        "room: the host's memory then, in MB",
        "",
        "",
        half.megabytes,
        Target::AtMost(100.0),
    );
    let growth = full.seconds / half.seconds;
    table::row("room: 1,000 phones", &full, "500 phones", growth, Target::AtMost(2.4));
    Ok(())
}

/// What a lesson took.
struct Lesson {
    /// The 99th percentile of the time until an answer was acknowledged.
    wait: Duration,
    /// The host's CPU time for each question.
    seconds: f64,
    megabytes: f64,
}

impl std::fmt::Display for Lesson {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{:.0} ms a question, {:.0} MB", self.seconds * 1000.0, self.megabytes)
    }
}

/// It ends when its input is closed, so also if the race fails.
struct Host {
    process: Child,
    port: u16,
    path: String,
}

impl Host {
    fn start() -> Result<Self> {
        let mut command = Command::new(crate::PARLOR);
        command.args(["host", "--bind", "127.0.0.1", "--port", "0"]);
        command.env("XDG_STATE_HOME", std::env::current_dir()?).env("XDG_DATA_HOME", "no-content");
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut process = command.spawn()?;
        let mut line = String::new();
        BufReader::new(process.stderr.as_mut().ok_or("no pipe")?).read_line(&mut line)?;
        let address = line.trim().rsplit(':').next().and_then(|rest| rest.split_once('/'));
        let (port, code) = address.ok_or_else(|| format!("the host said {line}"))?;
        Ok(Self { process, port: port.parse()?, path: format!("/{code}") })
    }

    fn say(&self, command: &str) -> Result<()> {
        let mut input = self.process.stdin.as_ref().ok_or("no pipe")?;
        Ok(writeln!(input, "{command}")?)
    }

    fn connect(&self) -> Result<TcpStream> {
        let stream = TcpStream::connect(("127.0.0.1", self.port))?;
        stream.set_read_timeout(Some(Duration::from_mins(1)))?;
        Ok(stream)
    }

    fn send(&self, mut stream: &TcpStream, route: &str, cookie: &str, form: &str) -> Result<()> {
        let method = if form.is_empty() { "GET" } else { "POST" };
        let request = format!(
            "{method} {}/{route} HTTP/1.1\r\nHost: parlor\r\nCookie: {cookie}\r\nContent-Length: {}\r\n\
             Content-Type: application/x-www-form-urlencoded\r\n\r\n{form}",
            self.path,
            form.len()
        );
        Ok(stream.write_all(request.as_bytes())?)
    }
}

struct Phone {
    cookie: String,
    events: TcpStream,
}

/// Reads until some text has come, and returns all that was read.
fn read_until(mut stream: &TcpStream, text: &str) -> Result<String> {
    let (mut read, mut buffer) = (String::new(), [0; 16384]);
    while !read.contains(text) {
        match stream.read(&mut buffer)? {
            0 => return Err(format!("the host hung up before {text}: {read}").into()),
            bytes => read += &*String::from_utf8_lossy(&buffer[..bytes]),
        }
    }
    Ok(read)
}

fn lesson(people: usize) -> Result<Lesson> {
    let mut host = Host::start()?;
    let join = |number| -> Result<TcpStream> {
        let stream = host.connect()?;
        host.send(&stream, "join", "", &format!("name=Pupil+{number}")).map(|()| stream)
    };
    let listen = |joining: TcpStream| -> Result<Phone> {
        let head = read_until(&joining, "\r\n\r\n")?;
        let cookie = head.split("set-cookie: ").nth(1).and_then(|rest| rest.split(';').next());
        let cookie = cookie.ok_or_else(|| format!("no key: {head}"))?.to_owned();
        host.send(&joining, "events", &cookie, "").map(|()| Phone { cookie, events: joining })
    };
    let joining = (0..people).map(join).collect::<Result<Vec<_>>>()?;
    let phones = joining.into_iter().map(listen).collect::<Result<Vec<_>>>()?;

    let mut waits = Vec::new();
    for question in 0..QUESTIONS {
        host.say(if question == 0 { "quiz start room.csv --class --time 5m" } else { "next" })?;
        phones.iter().try_for_each(|phone| read_until(&phone.events, "quiz answer").map(drop))?;
        waits.extend(answer_at_once(&host, &phones)?);
    }
    waits.sort();

    drop(host.process.stdin.take());
    let usage = host.process.wait4()?.rusage;
    Ok(Lesson {
        wait: waits[waits.len() * 99 / 100],
        seconds: (usage.utime + usage.stime).as_secs_f64() / QUESTIONS as f64,
        megabytes: usage.maxrss as f64 / 1e6,
    })
}

/// How long each phone waited. Replies are read in turn after all have been sent, which can only overstate it.
fn answer_at_once(host: &Host, phones: &[Phone]) -> Result<Vec<Duration>> {
    let streams = phones.iter().map(|_| host.connect()).collect::<Result<Vec<_>>>()?;
    let mut sent = Vec::new();
    for (index, (phone, stream)) in phones.iter().zip(&streams).enumerate() {
        sent.push(Instant::now());
        host.send(stream, "act", &phone.cookie, &format!("command=answer+{}", index % 4 + 1))?;
    }
    let wait = |(stream, sent): (&TcpStream, Instant)| match read_until(stream, "\r\n\r\n")? {
        head if head.starts_with("HTTP/1.1 204") => Ok(sent.elapsed()),
        head => Err(format!("an answer was refused: {head}").into()),
    };
    streams.iter().zip(sent).map(wait).collect()
}

/// Each phone needs two sockets.
fn allow_many_files() -> Result<()> {
    #[cfg(unix)]
    {
        use nix::sys::resource::{Resource, getrlimit, setrlimit};
        let (soft, hard) = getrlimit(Resource::RLIMIT_NOFILE)?;
        setrlimit(Resource::RLIMIT_NOFILE, soft.max(hard.min(4096)), hard)?;
    }
    Ok(())
}
