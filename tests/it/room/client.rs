//! A host on loopback, and phones that speak just enough HTTP to it.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, ChildStdout, Stdio};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value as Json;

use crate::support::Scratch;

/// It is killed when it is dropped.
pub struct Host {
    process: Child,
    replies: Lines<BufReader<ChildStdout>>,
    warnings: Lines<BufReader<ChildStderr>>,
    pub port: u16,
    /// `/CODE`.
    pub path: String,
    /// What follows the path in the host's link.
    pub secret_link: String,
}

#[derive(Clone)]
pub struct Phone {
    port: u16,
    path: String,
    /// Lines that it sends with every request.
    pub headers: String,
}

pub struct Reply {
    pub status: u16,
    head: String,
    pub body: String,
}

pub struct Events(Lines<BufReader<TcpStream>>);

impl Host {
    pub fn open(scratch: &Scratch) -> Self {
        Self::start(scratch, &["--port", "0"])
    }

    pub fn start(scratch: &Scratch, options: &[&str]) -> Self {
        let mut command = scratch.command();
        command.args(["--json", "--seed", "1", "host", "--bind", "127.0.0.1"]).args(options);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut warnings = BufReader::new(process.stderr.take().unwrap()).lines();
        let mut after = |label: &str| {
            warnings.find_map(|line| Some(line.unwrap().split_once(label)?.1.to_owned())).unwrap()
        };
        let (Phone { port, path, .. }, link) = (Phone::at(&after("Join at ")), after("Host only "));
        Self {
            replies: BufReader::new(process.stdout.take().unwrap()).lines(),
            process,
            warnings,
            port,
            secret_link: link.split_once(&path).unwrap().1.into(),
            path,
        }
    }

    /// Types a command, and does not wait for it.
    pub fn type_in(&mut self, command: &str) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{command}").unwrap();
    }

    /// The reply to a command, which must succeed. News of phones is passed over.
    pub fn reply_to(&mut self, command: &str) -> Json {
        let mut replies = self.replies.by_ref().map(|line| line.unwrap().parse::<Json>().unwrap());
        let reply = replies.find(|reply| reply["command"] == command).unwrap();
        assert_eq!(reply["ok"], true, "{reply}");
        reply
    }

    pub fn say(&mut self, command: &str) -> Json {
        self.type_in(command);
        self.reply_to(command)
    }

    /// The next line of standard error that is a warning or its help.
    pub fn warning(&mut self) -> String {
        let mut lines = self.warnings.by_ref().map(Result::unwrap);
        lines.find(|line| line.contains("warning: ") || line.contains("help: ")).unwrap()
    }

    pub fn value(&mut self, expression: &str) -> Json {
        self.say(&format!("print {expression}"))["value"].take()
    }

    /// A browser that knows the code and has no key.
    pub fn stranger(&self) -> Phone {
        Phone { port: self.port, path: self.path.clone(), headers: String::new() }
    }

    /// A browser whose paths do not start with the code.
    pub fn at_root(&self) -> Phone {
        Phone { path: String::new(), ..self.stranger() }
    }

    pub fn get(&self, path: &str) -> Reply {
        self.stranger().get(path)
    }

    pub fn try_to_join(&self, name: &str) -> Reply {
        self.stranger().post("/join", &[("name", name)])
    }

    pub fn join(&self, name: &str) -> Phone {
        let reply = self.try_to_join(name);
        assert_eq!(reply.status, 303, "{}", reply.body);
        let cookie = reply.header("set-cookie").split(';').next().unwrap();
        Phone { headers: format!("Cookie: theme=dark; {cookie}\r\n"), ..self.stranger() }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Phone {
    pub fn at(url: &str) -> Self {
        let address = url.strip_prefix("http://127.0.0.1:").unwrap();
        let (port, path) = address.split_at(address.find('/').unwrap());
        Self { port: port.parse().unwrap(), path: path.into(), headers: String::new() }
    }

    /// Connects, and sends these bytes.
    pub fn connect(&self, bytes: &str) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        stream.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
        stream.write_all(bytes.as_bytes()).unwrap();
        stream
    }

    pub fn request(&self, method: &str, path: &str, form: &[(&str, &str)]) -> String {
        let field = |(name, value): &(&str, &str)| {
            format!("{name}={}", utf8_percent_encode(value, NON_ALPHANUMERIC))
        };
        let body = form.iter().map(field).collect::<Vec<_>>().join("&");
        let Self { port, path: room, headers } = self;
        format!(
            "{method} {room}{path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n{headers}Connection: close\r\n\
             Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
    }

    pub fn get(&self, path: &str) -> Reply {
        Reply::read(self.connect(&self.request("GET", path, &[])))
    }

    pub fn post(&self, path: &str, form: &[(&str, &str)]) -> Reply {
        Reply::read(self.connect(&self.request("POST", path, form)))
    }

    pub fn act(&self, command: &str) -> Reply {
        self.post("/act", &[("command", command)])
    }

    /// Acts as a page does, from the frame that had this turn.
    pub fn tap(&self, command: &str, turn: &str) -> Reply {
        self.post("/act", &[("command", command), ("turn", turn)])
    }

    pub fn listen(&self) -> Events {
        let mut events =
            Events(BufReader::new(self.connect(&self.request("GET", "/events", &[]))).lines());
        events.wait_for("text/event-stream");
        events
    }
}

impl Reply {
    pub fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        // A request that was refused unread may be followed by a reset.
        let _ = stream.read_to_end(&mut bytes);
        let text = String::from_utf8(bytes).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Self { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub fn header(&self, name: &str) -> &str {
        let mut lines = self.head.lines();
        lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap_or_default()
    }

    pub fn turn(&self) -> String {
        self.body.split_once("data-turn=\"").unwrap().1.split('"').next().unwrap().into()
    }
}

impl Events {
    /// Heartbeats would keep a failing test waiting for ever, so they are counted.
    pub fn wait_for(&mut self, text: &str) {
        let mut beats = 0;
        for line in self.0.by_ref().map(Result::unwrap) {
            beats += usize::from(line == "event: beat");
            if line.contains(text) {
                return;
            }
            assert!(beats < 6, "{text} was not sent");
        }
        panic!("the stream ended before {text}");
    }
}
