//! The studio's server on a free port, called over HTTP.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

pub struct Server {
    process: Child,
    /// The address and port, as in a `Host` header.
    pub host: String,
}

pub struct Response {
    pub status: u64,
    pub body: String,
}

impl Response {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

impl Server {
    pub fn start(options: &[&str]) -> Server {
        let mut command = Command::new(crate::PROGRAM);
        command.args(["serve", "--port", "0", "--json"]).args(options).stdout(Stdio::piped());
        let mut server = Server { process: command.spawn().unwrap(), host: String::new() };
        let mut line = String::new();
        BufReader::new(server.process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let greeting: Value = serde_json::from_str(&line).unwrap();
        server.host = greeting["address"].as_str().unwrap().trim_start_matches("http://").trim_end_matches('/').into();
        server
    }

    /// Speaks HTTP/1.0, in which a body is never chunked and ends with the connection.
    pub fn send(&self, method_and_path: &str, host: &str, body: &str) -> Response {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let length = body.len();
        let request = format!("{method_and_path} HTTP/1.0\r\nHost: {host}\r\nContent-Length: {length}\r\n\r\n{body}");
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        Response { status: head.split(' ').nth(1).unwrap().parse().unwrap(), body: body.into() }
    }

    pub fn call(&self, verb: &str, request: &Value) -> Response {
        self.send(&format!("POST /api/{verb}"), &self.host, &request.to_string())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
