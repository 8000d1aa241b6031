//! Passing a request to the process that has the home open. That process listens on a loopback port, and
//! answers only to a token kept in the home, which only the home's owner can read.

use std::{
    io::{BufRead, BufReader, Write},
    net::{Ipv4Addr, TcpStream},
    path::Path,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt};
use warmoot_api::{Reply, Request};

use crate::{
    Node, Reach,
    error::{Error, Result, refusal},
    files,
    game::to_json,
};

const NOTICE: &str = "desk.json";
const MAX_REQUEST_BYTES: u64 = 16 << 20;

/// Where requests for a home go.
pub struct Desk(Clerk);

enum Clerk {
    Here(Node),
    Elsewhere(Notice),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Notice {
    port: u16,
    token: [u8; 32],
}

impl Desk {
    /// Opens the home, or finds the process that has. Waits a little for one that is only passing through.
    pub fn open(home: &Path, reach: impl Into<Option<Reach>>) -> Result<Self> {
        let reach = reach.into();
        let patience = Instant::now() + Duration::from_secs(20);
        loop {
            match Node::open(home, reach) {
                Err(Error::Busy(_)) if Instant::now() < patience => {}
                opened => {
                    let node = opened?;
                    // Left by a process that has ended, whose port may be another program's by now.
                    _ = std::fs::remove_file(home.join(NOTICE));
                    return Ok(Self(Clerk::Here(node)));
                }
            }
            if let Ok(Some(notice)) = files::read_json::<Notice>(&home.join(NOTICE))
                && notice.pass(&Request::Campaigns).is_ok()
            {
                return Ok(Self(Clerk::Elsewhere(notice)));
            }
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    /// The home, if this process has it.
    pub fn node(&self) -> Option<&Node> {
        if let Clerk::Here(node) = &self.0 { Some(node) } else { None }
    }

    /// Paths in the request must be absolute, since another process may read them.
    pub fn call(&self, request: Request) -> Result<Reply> {
        match &self.0 {
            Clerk::Here(node) => node.call(request),
            Clerk::Elsewhere(notice) => notice
                .pass(&request)
                .map_err(|error| refusal(format!("the Warmoot that has this home open did not answer: {error}")))?
                .map_err(refusal),
        }
    }
}

impl Notice {
    fn pass(&self, request: &Request) -> std::io::Result<Result<Reply, String>> {
        let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, self.port))?;
        stream.set_read_timeout(Some(Duration::from_secs(300)))?;
        stream.write_all(&[&self.token, serde_json::to_vec(request)?.as_slice(), b"\n"].concat())?;
        let mut line = String::new();
        BufReader::new(stream).read_line(&mut line)?;
        Ok(serde_json::from_str(&line)?)
    }
}

/// Answers other processes for as long as it is polled.
pub(crate) async fn answer(node: &Node) -> Result<()> {
    let deaf = |error| refusal(format!("cannot listen for the command line: {error}"));
    let listener = tokio::net::TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.map_err(deaf)?;
    let notice = Notice { port: listener.local_addr().map_err(deaf)?.port(), token: rand::random() };
    node.work(|home| files::write_json(&home.folder.join(NOTICE), &notice))?;
    loop {
        match listener.accept().await {
            Ok((stream, _)) => drop(tokio::spawn(serve(node.clone(), stream, notice.token))),
            Err(_) => tokio::time::sleep(Duration::from_secs(1)).await,
        }
    }
}

async fn serve(node: Node, mut stream: tokio::net::TcpStream, token: [u8; 32]) -> std::io::Result<()> {
    let mut shown = [0; 32];
    tokio::time::timeout(Duration::from_secs(10), stream.read_exact(&mut shown)).await??;
    // Hashes compare in constant time.
    if blake3::Hash::from(shown) != token {
        return Ok(());
    }
    let mut line = String::new();
    tokio::io::BufReader::new((&mut stream).take(MAX_REQUEST_BYTES)).read_line(&mut line).await?;
    let reply = serde_json::from_str(&line).map_err(refusal).and_then(|request| node.work(|home| home.call(request)));
    stream.write_all(&[to_json(&reply.map_err(|error| error.to_string())), b"\n".to_vec()].concat()).await
}
