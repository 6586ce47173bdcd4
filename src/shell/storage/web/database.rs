//! The saves in IndexedDB, whose transactions are the lock between tabs.
//!
//! A transaction ends as soon as it is left idle, so nothing else may be awaited during one.

use js_sys::{Array, Object, Promise, Reflect};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    DomException, Event, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest, IdbTransaction,
    MessageChannel,
};

use crate::saves::StorageError;
use crate::saves::backend::{Backend, Durability, Transaction, Write};

const DATABASE: &str = "ahop";
const STORE: &str = "saves";

// web-sys offers a transaction's options only as an unstable API.
#[wasm_bindgen]
extern "C" {
    type Connection;
    #[wasm_bindgen(method, catch)]
    fn transaction(
        this: &Connection,
        store: &str,
        mode: &str,
        options: &Object,
    ) -> Result<IdbTransaction, JsValue>;
}

/// The connection, once there is one.
#[derive(Default)]
pub(super) struct Database(Option<Connection>);

impl Backend for Database {
    type Transaction = OpenStore;

    async fn begin(&mut self, durability: Durability) -> Result<OpenStore, StorageError> {
        // Browsers drop connections, as when the site's data is cleared.
        match self.0.as_ref().map(|connection| OpenStore::on(connection, durability)) {
            Some(Ok(store)) => Ok(store),
            _ => OpenStore::on(self.0.insert(open().await?.unchecked_into()), durability),
        }
    }

    /// Waits for a message to itself. A timer would crawl while the tab is hidden.
    async fn yield_now() {
        thread_local! {
            /// Making a channel costs more than the message. The one saver waits on it at a time.
            static CHANNEL: Option<MessageChannel> = MessageChannel::new().ok();
        }
        let Some(channel) = CHANNEL.with(Clone::clone) else { return };
        let echo = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
        if channel.port2().post_message(&JsValue::NULL).is_ok() {
            _ = JsFuture::from(echo).await;
        }
    }
}

pub(super) struct OpenStore {
    transaction: IdbTransaction,
    store: IdbObjectStore,
    ended: Promise,
}

impl OpenStore {
    fn on(connection: &Connection, durability: Durability) -> Result<Self, StorageError> {
        let options = Object::new();
        if let Durability::Strict = durability {
            Reflect::set(&options, &"durability".into(), &"strict".into()).map_err(to_error)?;
        }
        let transaction = connection.transaction(STORE, "readwrite", &options).map_err(to_error)?;
        let ended = Promise::new(&mut |resolve, _| {
            transaction.set_oncomplete(Some(&resolve));
            transaction.set_onabort(Some(&resolve));
        });
        Ok(Self { store: transaction.object_store(STORE).map_err(to_error)?, transaction, ended })
    }

    fn put(&self, name: &str, bytes: &[u8]) -> Result<IdbRequest, JsValue> {
        self.store.put_with_key(&String::from_utf8_lossy(bytes).as_ref().into(), &name.into())
    }
}

impl Transaction for OpenStore {
    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        let value = result(self.store.get(&name.into())).await?;
        // Anything but text reads as empty, and so as damaged.
        Ok((!value.is_undefined()).then(|| value.as_string().unwrap_or_default().into_bytes()))
    }

    async fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        let (first, last) = (format!("{folder}/"), format!("{folder}/\u{ffff}"));
        let range = IdbKeyRange::bound(&first.into(), &last.into()).map_err(to_error)?;
        let keys: Array = result(self.store.get_all_keys_with_key(&range)).await?.unchecked_into();
        Ok(keys.iter().filter_map(|key| key.as_string()).collect())
    }

    async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        result(self.put(name, bytes)).await.map(drop)
    }

    async fn rename(&self, name: &str, to: &str) -> Result<(), StorageError> {
        let value = result(self.store.get(&name.into())).await?;
        result(self.store.put_with_key(&value, &to.into())).await?;
        result(self.store.delete(&name.into())).await.map(drop)
    }

    async fn commit(self, writes: &[Write]) -> Result<(), StorageError> {
        let queued = writes.iter().try_for_each(|Write { name, bytes }| match bytes {
            Some(bytes) => self.put(name, bytes).map(drop),
            None => self.store.delete(&name.into()).map(drop),
        });
        if queued.is_err() {
            _ = self.transaction.abort();
        }
        let end: Event = JsFuture::from(self.ended).await.map_err(to_error)?.unchecked_into();
        queued.map_err(to_error)?;
        match end.type_().as_str() {
            "complete" => Ok(()),
            _ => Err(to_error(self.transaction.error())),
        }
    }
}

async fn open() -> Result<IdbDatabase, StorageError> {
    let factory = web_sys::window().and_then(|window| window.indexed_db().ok()?);
    let request =
        factory.ok_or(StorageError::Refused)?.open_with_u32(DATABASE, 1).map_err(to_error)?;
    let opening = request.clone();
    let create = Closure::<dyn Fn()>::new(move || {
        _ = opening.result().and_then(|new| IdbDatabase::from(new).create_object_store(STORE));
    });
    request.set_onupgradeneeded(Some(create.as_ref().unchecked_ref()));
    let database = IdbDatabase::from(result(Ok(request.into())).await?);
    // An open connection would block a newer version's upgrade in another tab.
    let connection = database.clone();
    let close = Closure::once_into_js(move || connection.close());
    database.set_onversionchange(Some(close.unchecked_ref()));
    Ok(database)
}

async fn result(request: Result<IdbRequest, JsValue>) -> Result<JsValue, StorageError> {
    let request = request.map_err(to_error)?;
    let settled = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    match JsFuture::from(settled).await {
        Ok(_) => request.result().map_err(to_error),
        Err(_) => Err(to_error(request.error().ok().flatten())),
    }
}

fn to_error(error: impl Into<JsValue>) -> StorageError {
    match error.into().dyn_ref().map(DomException::name).as_deref() {
        Some("QuotaExceededError") => StorageError::Full,
        Some("VersionError") => StorageError::NewerVersion,
        _ => StorageError::Refused,
    }
}
