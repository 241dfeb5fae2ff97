//! Takes connections on a thread of its own, and limits how many there are and how long one may dawdle.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::{Builder, Runtime};

use super::crowd::{Crowd, Place};
use super::error::HostError;

/// A whole room may connect in the same instant.
const BACKLOG: u32 = 4096;
/// Bytes in a request's address and headers. A browser adds the cookies of other sites at this address.
const LONGEST_HEAD: usize = 8192;
const HEAD_TIMEOUT: Duration = Duration::from_secs(30);

/// The address that a request came from.
#[derive(Clone, Copy)]
pub(super) struct Peer(pub IpAddr);

pub(super) struct Listener {
    pub socket: SocketAddr,
    bound: TcpListener,
    runtime: Runtime,
}

impl Listener {
    pub fn bind(wanted: SocketAddr) -> Result<Self, HostError> {
        let bind = || -> io::Result<Self> {
            let runtime = Builder::new_current_thread().enable_all().build()?;
            let _context = runtime.enter();
            let socket = if wanted.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            // So that `--resume` gets its port back at once. On Windows this would let two hosts share it.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(wanted)?;
            let bound = socket.listen(BACKLOG)?;
            Ok(Self { socket: bound.local_addr()?, bound, runtime })
        };
        bind().map_err(|cause| HostError::Listen(wanted, cause))
    }

    /// Serves until the program ends.
    pub fn serve(self, router: Router) -> Result<(), HostError> {
        self.serve_within(Crowd::largest(), HEAD_TIMEOUT, router)
    }

    fn serve_within(
        self,
        crowd: Crowd,
        patience: Duration,
        router: Router,
    ) -> Result<(), HostError> {
        let Self { socket, bound, runtime } = self;
        let thread = std::thread::Builder::new();
        let spawned =
            thread.spawn(move || runtime.block_on(accept(bound, crowd, patience, router)));
        spawned.map(drop).map_err(|cause| HostError::Listen(socket, cause))
    }
}

/// A connection that the crowd has no place for is closed at once.
async fn accept(listener: TcpListener, crowd: Crowd, patience: Duration, router: Router) {
    loop {
        let Ok((stream, from)) = listener.accept().await else {
            // The system is short of something, and trying again at once would only spin.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        if let Some(place) = crowd.admit(from.ip()) {
            tokio::spawn(converse(stream, place, patience, router.clone()));
        }
    }
}

/// `patience` is how long a request's headers may take.
async fn converse(stream: TcpStream, place: Place, patience: Duration, router: Router) {
    let _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(Peer(place.from));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(patience).max_header_size(LONGEST_HEAD);
    // A connection that breaks is the phone's to make again.
    let _ = http.serve_connection(TokioIo::new(stream), service).await;
}

#[cfg(test)]
mod tests {
    use std::io::{ErrorKind, Read, Write};
    use std::net::TcpStream;
    use std::time::Duration;

    use axum::Router;

    use super::{Crowd, Listener};

    const REQUEST: &str = "GET / HTTP/1.1\r\nHost: parlor\r\n\r\n";
    const LONG: Duration = Duration::from_mins(1);

    /// Serves one connection at a time. What it returns connects, and sends some text.
    fn server(patience: Duration) -> impl Fn(&str) -> TcpStream {
        let listener = Listener::bind(([127, 0, 0, 1], 0).into()).unwrap();
        let socket = listener.socket;
        listener.serve_within(Crowd::new(1, 1), patience, Router::new()).unwrap();
        move |text| {
            let mut stream = TcpStream::connect(socket).unwrap();
            stream.set_read_timeout(Some(LONG)).unwrap();
            // It may have been closed already, which reading will show.
            let _ = stream.write_all(text.as_bytes());
            stream
        }
    }

    /// Waits until the server either answers or hangs up.
    fn is_answered(mut stream: &TcpStream) -> bool {
        match stream.read(&mut [0; 256]) {
            Ok(bytes) => bytes > 0,
            Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) => {
                panic!("the server neither answered nor hung up")
            }
            Err(_) => false,
        }
    }

    #[test]
    fn a_connection_past_the_limit_is_closed_until_another_has_ended() {
        let connect = server(2 * LONG);
        let first = connect(REQUEST);
        assert!(is_answered(&first) && !is_answered(&connect(REQUEST)));
        drop(first);
        assert!((0..1000).any(|_| is_answered(&connect(REQUEST))));
    }

    #[test]
    fn a_connection_that_never_finishes_its_headers_is_closed() {
        for sent in ["", REQUEST.trim_end()] {
            assert!(!is_answered(&server(Duration::from_millis(20))(sent)), "{sent:?}");
        }
    }
}
