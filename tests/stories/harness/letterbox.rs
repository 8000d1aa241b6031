//! A web server on loopback that stands in for a push service or a group's chat.

use std::{
    collections::BTreeMap,
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpListener, TcpStream},
    sync::mpsc::{Receiver, channel},
    thread,
    time::Instant,
};

use super::patience;

pub struct Letterbox {
    pub address: SocketAddr,
    letters: Receiver<Letter>,
}

pub struct Letter {
    /// Such as "POST /topic HTTP/1.1".
    pub line: String,
    /// By their names in lower case.
    pub headers: BTreeMap<String, String>,
    pub body: Vec<u8>,
    pub came: Instant,
}

impl Letterbox {
    /// Gives these answers in turn, each a status and any headers, and then accepts everything.
    pub fn answering(answers: &[&str]) -> Self {
        let (listener, (sender, letters)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
        let (address, mut answers) =
            (listener.local_addr().unwrap(), Vec::from_iter(answers.iter().map(ToString::to_string)).into_iter());
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let letter = Letter::read(&stream);
                let answer = answers.next().unwrap_or("201 Created".into());
                _ = write!(stream, "HTTP/1.1 {answer}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
                _ = sender.send(letter);
            }
        });
        Self { address, letters }
    }

    #[track_caller]
    pub fn next(&self) -> Letter {
        self.letters.recv_timeout(patience()).expect("nothing came")
    }

    pub fn is_empty(&self) -> bool {
        self.letters.try_recv().is_err()
    }
}

impl Letter {
    fn read(stream: &TcpStream) -> Self {
        let mut reader = BufReader::new(stream);
        let mut lines = (&mut reader).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
        let line = lines.next().unwrap();
        let header = |line: String| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned()));
        let headers: BTreeMap<_, _> = lines.filter_map(header).collect();
        let mut body = vec![0; headers["content-length"].parse().unwrap()];
        reader.read_exact(&mut body).unwrap();
        Self { line, headers, body, came: Instant::now() }
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }
}
