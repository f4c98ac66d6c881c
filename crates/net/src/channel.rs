//! Frames, and the encrypted channel that a handshake leaves.

use std::io::Cursor;
use std::net::SocketAddr;

use futures_util::{SinkExt, StreamExt};
use snow::StatelessTransportState;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio_util::bytes::{Bytes, BytesMut};
use tokio_util::codec::{Framed, FramedRead, FramedWrite, LengthDelimitedCodec};

use crate::Error;

/// The most bytes in a frame, after its two of length.
pub const MOST_FRAME: usize = 32 * 1024;
const TAG: usize = 16;

pub(crate) type Frames<S> = Framed<S, LengthDelimitedCodec>;

pub(crate) fn frames<S: AsyncRead + AsyncWrite>(stream: S, most: usize) -> Frames<S> {
    let mut codec = LengthDelimitedCodec::builder();
    Framed::with_capacity(
        stream,
        codec
            .length_field_length(2)
            .max_frame_length(most)
            .new_codec(),
        512,
    )
}

pub struct Channel<S = TcpStream> {
    pub(crate) frames: Frames<S>,
    pub(crate) noise: StatelessTransportState,
    /// The other end's identity.
    pub key: [u8; 32],
    pub address: SocketAddr,
    /// Whether both ends proved the code.
    pub knows_code: bool,
    /// What the listener said that it serves. It is empty at the listener's own end.
    pub label: Vec<u8>,
}

impl<S: AsyncRead + AsyncWrite + Unpin> Channel<S> {
    /// Sends what `outbox` holds and hands each frame that arrives to `deliver`, until either end
    /// closes or a frame is too long or does not decrypt.
    pub async fn run<F: Future<Output = ()>>(
        self,
        mut outbox: mpsc::Receiver<Vec<u8>>,
        mut deliver: impl FnMut(Vec<u8>) -> F,
    ) -> Result<(), Error> {
        let mut parts = self.frames.into_parts();
        parts.codec.set_max_frame_length(MOST_FRAME);
        let (input, output) = tokio::io::split(parts.io);
        let mut sink = FramedWrite::new(output, parts.codec.clone());
        let mut stream = FramedRead::new(Cursor::new(parts.read_buf).chain(input), parts.codec);
        let noise = &self.noise;
        let reading = async {
            // Nonce 0 was used for the listener's reply to the handshake.
            for nonce in 1.. {
                let Some(frame) = stream.next().await else {
                    break;
                };
                deliver(open(noise, nonce, &frame?)?).await;
            }
            Ok(())
        };
        let writing = async {
            for nonce in 1.. {
                let Some(bytes) = outbox.recv().await else {
                    break;
                };
                sink.send(seal(noise, nonce, &bytes)?).await?;
            }
            Ok::<_, Error>(SinkExt::<Bytes>::close(&mut sink).await?)
        };
        tokio::pin!(reading);
        tokio::select! {
            read = &mut reading => read,
            // Reading goes on: a socket closed with input unread discards its unsent output, and
            // one that cannot be written may still hold the last frames that the other end sent.
            written = writing => written.and(reading.await),
        }
    }
}

pub(crate) fn seal(
    noise: &StatelessTransportState,
    nonce: u64,
    bytes: &[u8],
) -> Result<Bytes, Error> {
    let mut sealed = vec![0; bytes.len() + TAG];
    noise.write_message(nonce, bytes, &mut sealed)?;
    Ok(sealed.into())
}

pub(crate) fn open(
    noise: &StatelessTransportState,
    nonce: u64,
    frame: &BytesMut,
) -> Result<Vec<u8>, Error> {
    let mut bytes = vec![0; frame.len()];
    let length = noise.read_message(nonce, frame, &mut bytes)?;
    bytes.truncate(length);
    Ok(bytes)
}
