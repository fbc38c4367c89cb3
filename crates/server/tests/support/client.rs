use std::net::{SocketAddr, TcpStream};

use mangala_room::{
    Code, Key, Seat,
    signalling::{ClientMessage, SeatClaim, VERSION},
};
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, client::ClientRequestBuilder, protocol::WebSocketConfig};

use super::PATIENCE;

/// A bare WebSocket to a room.
pub struct Client {
    pub socket: WebSocket<TcpStream>,
    pub id: Value,
}

pub fn token(number: u64) -> Key {
    u128::from(number).to_be_bytes().into()
}

/// A claim by the holder of one token, who may have met the holder of another.
pub fn claim(seat: Seat, own: u64, friend: Option<u64>) -> SeatClaim {
    SeatClaim {
        version: VERSION,
        seat,
        token: token(own),
        friend: friend.map(|friend| token(friend).name()),
        session: 0,
        abandons: None,
    }
}

impl Client {
    /// Connects, with this `X-Forwarded-For`. The server's first message is kept as `id`.
    pub fn open(server: SocketAddr, path: &str, forwarded_for: &str) -> Self {
        let stream = TcpStream::connect(server).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        let request = ClientRequestBuilder::new(format!("ws://{server}{path}").parse().unwrap());
        let request = request.with_header("X-Forwarded-For", forwarded_for);
        let config = Some(WebSocketConfig::default().read_buffer_size(1024));
        let (socket, _) = tungstenite::client::client_with_config(request, stream, config).unwrap();
        let mut client = Self {
            socket,
            id: Value::Null,
        };
        let first = client.next();
        client.id = first.get("IdAssigned").unwrap_or(&first).clone();
        client
    }

    /// Claims a seat in the room with this number, and gives the answer: `Seated`, or the refusal.
    pub fn sit(
        server: SocketAddr,
        room: u64,
        claim: SeatClaim,
        forwarded_for: &str,
    ) -> (Self, String) {
        let path = format!("/rooms/{}", Code::on_server(room));
        let mut client = Self::open(server, &path, forwarded_for);
        let answer = match client.id.is_string() {
            true => client.send(json!(ClientMessage::Claim(claim))).next(),
            false => client.id.clone(),
        };
        let answer = match answer.get("Seated") {
            Some(_) => "Seated",
            None => answer["Refused"].as_str().unwrap_or_default(),
        };
        (client, answer.to_owned())
    }

    pub fn send(&mut self, message: Value) -> &mut Self {
        self.socket
            .send(Message::text(message.to_string()))
            .unwrap();
        self
    }

    /// The next text message; null once the connection has ended.
    pub fn next(&mut self) -> Value {
        loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => return serde_json::from_str(&text).unwrap(),
                Err(tungstenite::Error::Io(error))
                    if error.kind() == std::io::ErrorKind::WouldBlock =>
                {
                    panic!("the server says nothing")
                }
                Ok(Message::Close(_)) | Err(_) => return Value::Null,
                Ok(_) => {}
            }
        }
    }

    /// Everything that the server had to say before it answered a ping, or closed.
    pub fn drain(&mut self) -> Vec<Value> {
        self.socket.send(Message::text(r#""Ping""#)).ok();
        let messages = std::iter::repeat_with(|| self.next());
        messages
            .take_while(|message| message != "Pong" && !message.is_null())
            .collect()
    }
}
