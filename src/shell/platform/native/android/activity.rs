//! Calls to and from the activity. Dioxus runs handlers on several threads
//! here, so nothing is thread-local, and Kotlin moves each call to its own.
#![expect(unsafe_code, reason = "JNI hands over raw pointers and file descriptors")]

use std::fs::File;
use std::os::fd::FromRawFd;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use futures_channel::{mpsc, oneshot};
use jni::errors::{Error, Result as JniResult};
use jni::objects::{GlobalRef, JObject, JValue};
use jni::sys::jint;
use jni::{JNIEnv, JavaVM, NativeMethod};

// What `onDocument` may get instead of a file descriptor.
const CANCELLED: jint = -1;
const WRITTEN: jint = -3;

/// How a file picker ended.
pub enum Document {
    Opened(File),
    Written,
    Cancelled,
    Failed,
}

static ACTIVITY: OnceLock<(JavaVM, GlobalRef)> = OnceLock::new();
static BACKS: Mutex<Option<mpsc::UnboundedSender<()>>> = Mutex::new(None);
static DOCUMENT: Mutex<Option<oneshot::Sender<Document>>> = Mutex::new(None);

/// Takes hold of the activity and gives it its native methods.
pub fn connect() -> JniResult<()> {
    let context = ndk_context::android_context();
    // SAFETY: tao filled the context with the VM and a live global reference before calling `main`.
    let (vm, activity) = unsafe {
        (JavaVM::from_raw(context.vm().cast())?, JObject::from_raw(context.context().cast()))
    };
    let activity = vm.attach_current_thread()?.new_global_ref(activity)?;
    ACTIVITY.get_or_init(|| (vm, activity));
    with(|env, activity| {
        let class = env.get_object_class(activity)?;
        let methods = [
            NativeMethod { name: "onBack".into(), sig: "()V".into(), fn_ptr: on_back as _ },
            NativeMethod {
                name: "onDocument".into(),
                sig: "(I)V".into(),
                fn_ptr: on_document as _,
            },
        ];
        env.register_native_methods(class, &methods)
    })
}

/// Runs `work` with the activity, then frees its local references and clears any exception.
pub fn with<T>(work: impl FnOnce(&mut JNIEnv, &JObject) -> JniResult<T>) -> JniResult<T> {
    let (vm, activity) = ACTIVITY.get().ok_or(Error::NullPtr("the activity"))?;
    let mut env = vm.attach_current_thread()?;
    let result = env.with_local_frame(8, |env| work(env, activity));
    if env.exception_check()? {
        env.exception_describe()?;
        env.exception_clear()?;
    }
    result
}

/// Calls a method that returns nothing.
pub fn call(name: &str, signature: &str, arguments: &[JValue]) -> JniResult<()> {
    with(|env, activity| env.call_method(activity, name, signature, arguments)?.v())
}

/// Yields once for each Back that the activity catches.
pub fn backs() -> mpsc::UnboundedReceiver<()> {
    let (sender, receiver) = mpsc::unbounded();
    *lock(&BACKS) = Some(sender);
    receiver
}

/// Opens a file picker with `ask` and waits for its answer.
pub async fn document(ask: impl FnOnce() -> JniResult<()>) -> Document {
    let (sender, receiver) = oneshot::channel();
    *lock(&DOCUMENT) = Some(sender);
    match ask() {
        Ok(()) => receiver.await.unwrap_or(Document::Cancelled),
        Err(_) => Document::Failed,
    }
}

extern "system" fn on_back(_: JNIEnv, _: JObject) {
    if let Some(backs) = &*lock(&BACKS) {
        _ = backs.unbounded_send(());
    }
}

extern "system" fn on_document(_: JNIEnv, _: JObject, answer: jint) {
    let document = match answer {
        // SAFETY: Kotlin detached the descriptor, so nothing else owns it.
        0.. => Document::Opened(unsafe { File::from_raw_fd(answer) }),
        WRITTEN => Document::Written,
        CANCELLED => Document::Cancelled,
        _ => Document::Failed,
    };
    if let Some(sender) = lock(&DOCUMENT).take() {
        _ = sender.send(document);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
