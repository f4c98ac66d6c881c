//! From a bare connection to a channel: preambles, SPAKE2 if there is a code, then Noise XX.

use std::net::SocketAddr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use snow::params::DHChoice;
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::{Builder, HandshakeState};
use spake2::{Ed25519Group, Password, Spake2};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::time::timeout;
use tokio_util::bytes::{Bytes, BytesMut};

use crate::channel::{self, Frames};
use crate::dial::{connect, dial};
use crate::{Channel, Error};

pub(crate) const HANDSHAKE_TIME: Duration = Duration::from_secs(8);
const MOST_HANDSHAKE_FRAME: usize = 128;
pub(crate) const MAGIC: &[u8; 8] = b"doudizhu";
/// The listener's verdicts that cannot be encrypted, since the two ends share no key.
const WRONG_CODE: &[u8] = b"w";
const TOO_MANY_GUESSES: &[u8] = b"g";

/// This end's private key and wire version.
#[derive(Clone)]
pub struct Identity {
    pub secret: [u8; 32],
    /// The version of the protocol that the channel will carry.
    pub version: u16,
}

impl Identity {
    /// The public half, as the other end of a channel sees it.
    pub fn key(&self) -> [u8; 32] {
        let mut pair = DefaultResolver
            .resolve_dh(&DHChoice::Curve25519)
            .expect("it is compiled in");
        pair.set(&self.secret);
        pair.pubkey()
            .try_into()
            .expect("an X25519 key has 32 bytes")
    }
}

/// Its first ten bytes keep their meaning in every version. The last says whether this end has a code.
fn preamble(version: u16, code: bool) -> Vec<u8> {
    [&MAGIC[..], &version.to_be_bytes(), &[code.into()]].concat()
}

/// Limits how often a caller may guess the code.
pub trait Admission {
    /// The caller has sent a right preamble.
    fn greeted(&self);
    /// Runs `guess` unless the caller has had too many, and notes if it was wrong.
    fn allow(&self, guess: impl FnOnce() -> bool) -> Option<bool>;
    /// For the caller's [`Channel::label`], at most 112 bytes. Any caller can read it.
    fn label(&self) -> &[u8] {
        &[]
    }
}

/// Connects within `patience`, and shakes hands. With a code, only a table with that code will do.
pub async fn call(
    identity: &Identity,
    address: SocketAddr,
    code: Option<&str>,
    patience: Duration,
) -> Result<Channel, Error> {
    let stream = timeout(patience, dial(|| connect(address)))
        .await
        .map_err(|_| Error::Timeout)??;
    stream.set_nodelay(true)?;
    let handshake = initiate(stream, address, identity, code);
    timeout(HANDSHAKE_TIME, handshake)
        .await
        .map_err(|_| Error::Timeout)?
}

/// The caller's side of a handshake, over any stream.
pub async fn initiate<S: AsyncRead + AsyncWrite + Unpin>(
    mut stream: S,
    address: SocketAddr,
    identity: &Identity,
    code: Option<&str>,
) -> Result<Channel<S>, Error> {
    let locked = exchange_preambles(&mut stream, identity.version, code.is_some()).await?;
    if code.is_some() && !locked {
        return Err(Error::NoCode);
    }
    let mut frames = channel::frames(stream, MOST_HANDSHAKE_FRAME);
    let mut noise = start_noise(&mut frames, identity, code, true).await?;
    write(&mut frames, &mut noise).await?;
    noise.read_message(&next(&mut frames).await?, &mut [])?;
    write(&mut frames, &mut noise).await?;
    // With a wrong code this end has finished too: only the listener can tell.
    let mut channel = finish(frames, noise, address, code.is_some())?;
    match next(&mut channel.frames).await? {
        verdict if verdict == WRONG_CODE => Err(Error::WrongCode),
        verdict if verdict == TOO_MANY_GUESSES => Err(Error::TooManyGuesses),
        verdict => {
            channel::open(&channel.noise, 0, &verdict).map(|label| Channel { label, ..channel })
        }
    }
}

/// The listener's side. A caller without the code gets a channel too, marked so: a member is known by their key.
pub async fn respond<S: AsyncRead + AsyncWrite + Unpin>(
    mut stream: S,
    address: SocketAddr,
    identity: &Identity,
    code: Option<&str>,
    admission: &impl Admission,
) -> Result<Channel<S>, Error> {
    let offered = exchange_preambles(&mut stream, identity.version, code.is_some()).await?;
    if offered && code.is_none() {
        return Err(Error::NoCode);
    }
    admission.greeted();
    let mut frames = channel::frames(stream, MOST_HANDSHAKE_FRAME);
    let mut noise = start_noise(&mut frames, identity, code.filter(|_| offered), false).await?;
    noise.read_message(&next(&mut frames).await?, &mut [])?;
    write(&mut frames, &mut noise).await?;

    // The code enters only in this last message, so here alone is a guess tested.
    let last = next(&mut frames).await?;
    if !offered {
        noise.read_message(&last, &mut [])?;
    } else if let verdict @ (None | Some(false)) =
        admission.allow(|| noise.read_message(&last, &mut []).is_ok())
    {
        let (verdict, error) = match verdict {
            None => (TOO_MANY_GUESSES, Error::TooManyGuesses),
            Some(_) => (WRONG_CODE, Error::WrongCode),
        };
        frames.send(Bytes::from_static(verdict)).await?;
        return Err(error);
    }
    let mut channel = finish(frames, noise, address, offered)?;
    channel
        .frames
        .send(channel::seal(&channel.noise, 0, admission.label())?)
        .await?;
    Ok(channel)
}

/// Returns whether the other end has a code.
pub(crate) async fn exchange_preambles<S: AsyncRead + AsyncWrite + Unpin>(
    stream: &mut S,
    ours: u16,
    code: bool,
) -> Result<bool, Error> {
    stream.write_all(&preamble(ours, code)).await?;
    let mut read = async || stream.read_u8().await.map_err(|_| Error::Closed);
    for &expected in MAGIC {
        if read().await? != expected {
            return Err(Error::Garbled);
        }
    }
    let theirs = u16::from_be_bytes([read().await?, read().await?]);
    let has_code = read().await;
    match ours == theirs {
        true => Ok(has_code? != 0),
        false => Err(Error::Version { ours, theirs }),
    }
}

async fn start_noise<S: AsyncRead + AsyncWrite + Unpin>(
    frames: &mut Frames<S>,
    identity: &Identity,
    code: Option<&str>,
    calling: bool,
) -> Result<HandshakeState, Error> {
    let (pattern, shared) = match code {
        Some(code) => (
            "Noise_XXpsk3_25519_ChaChaPoly_SHA256",
            Some(derive_key(frames, code, calling).await?),
        ),
        None => ("Noise_XX_25519_ChaChaPoly_SHA256", None),
    };
    let prologue = preamble(identity.version, code.is_some());
    let mut builder = Builder::new(pattern.parse()?)
        .local_private_key(&identity.secret)?
        .prologue(&prologue)?;
    if let Some(shared) = &shared {
        builder = builder.psk(3, shared)?;
    }
    Ok(if calling {
        builder.build_initiator()?
    } else {
        builder.build_responder()?
    })
}

/// SPAKE2 turns the code into a strong key, and gives an eavesdropper nothing to test guesses on.
async fn derive_key<S: AsyncRead + AsyncWrite + Unpin>(
    frames: &mut Frames<S>,
    code: &str,
    calling: bool,
) -> Result<[u8; 32], Error> {
    let start = if calling {
        Spake2::<Ed25519Group>::start_a
    } else {
        Spake2::<Ed25519Group>::start_b
    };
    let (guest, host) = (
        spake2::Identity::new(b"doudizhu guest"),
        spake2::Identity::new(b"doudizhu host"),
    );
    let (spake, message) = start(&Password::new(code), &guest, &host);
    frames.send(Bytes::from(message)).await?;
    let shared = spake
        .finish(&next(frames).await?)
        .map_err(|_| Error::Garbled)?;
    shared.try_into().map_err(|_| Error::Garbled)
}

async fn next<S: AsyncRead + AsyncWrite + Unpin>(
    frames: &mut Frames<S>,
) -> Result<BytesMut, Error> {
    Ok(frames.next().await.ok_or(Error::Closed)??)
}

async fn write<S: AsyncRead + AsyncWrite + Unpin>(
    frames: &mut Frames<S>,
    noise: &mut HandshakeState,
) -> Result<(), Error> {
    let mut message = [0; MOST_HANDSHAKE_FRAME];
    let length = noise.write_message(&[], &mut message)?;
    Ok(frames
        .send(Bytes::copy_from_slice(&message[..length]))
        .await?)
}

fn finish<S>(
    frames: Frames<S>,
    noise: HandshakeState,
    address: SocketAddr,
    knows_code: bool,
) -> Result<Channel<S>, Error> {
    let key = noise
        .get_remote_static()
        .and_then(|key| key.try_into().ok());
    Ok(Channel {
        frames,
        key: key.ok_or(Error::Garbled)?,
        noise: noise.into_stateless_transport_mode()?,
        address,
        knows_code,
        label: Vec::new(),
    })
}
