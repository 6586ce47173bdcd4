// The package, the alias and the base class are fixed by Dioxus.
package dev.dioxus.main

import android.content.ClipboardManager
import android.content.Intent
import android.content.pm.PackageManager
import android.content.res.Configuration
import android.graphics.Color
import android.graphics.drawable.ColorDrawable
import android.os.Bundle
import android.os.Process
import android.view.HapticFeedbackConstants
import android.view.View
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.annotation.Keep
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

typealias BuildConfig = app.ahop.sudoku.BuildConfig

private const val LIGHT_BACKGROUND = "#faf8f3"
private const val DARK_BACKGROUND = "#12151c"

/** Rust calls the public methods by name, from any thread: see src/shell/platform/native/android. */
@Keep
class MainActivity : WryActivity() {
    override val handleBackNavigation = false

    private var darkOverride: Boolean? = null

    private val inbox = Inbox(this, { onSharedText(it) }, { onSharedFile(it) })
    private val pickers = Pickers(this, inbox) { onDocument(it) }

    private val back = object : OnBackPressedCallback(false) {
        override fun handleOnBackPressed() = onBack()
    }

    private val content: View get() = findViewById(android.R.id.content)

    private external fun onBack()
    private external fun onDocument(answer: Int)
    private external fun onSharedText(text: String)
    private external fun onSharedFile(answer: Int)

    override fun onCreate(savedInstanceState: Bundle?) {
        super.onCreate(savedInstanceState)
        if (savedInstanceState == null) {
            pickers.deletePhoto()
            inbox.receive(intent)
        }
        onBackPressedDispatcher.addCallback(this, back)
        paintBars()
        // Older web views report no safe-area insets, so the page is kept clear of the bars here.
        ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
            val covered = insets.getInsets(
                WindowInsetsCompat.Type.systemBars() or
                    WindowInsetsCompat.Type.displayCutout() or
                    WindowInsetsCompat.Type.ime(),
            )
            view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
            WindowInsetsCompat.CONSUMED
        }
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        inbox.receive(intent)
    }

    override fun onWebViewCreate(webView: WebView) {
        // The page scales its own text, all but the board's.
        webView.settings.textZoom = 100
        // By default no text is drawn under 8 px, and a square's marks would overflow it.
        webView.settings.minimumFontSize = 1
        webView.settings.minimumLogicalFontSize = 1
        webView.overScrollMode = View.OVER_SCROLL_NEVER
    }

    override fun onConfigurationChanged(newConfig: Configuration) {
        super.onConfigurationChanged(newConfig)
        paintBars()
    }

    /** Rust has given the external methods their bodies. */
    fun onConnected() = inbox.open()

    fun requireWebView(oldestChrome: Int, message: String, button: String) = runOnUiThread {
        if (isWebViewOlder(this, oldestChrome)) askForWebViewUpdate(this, message, button)
    }

    fun filesPath(): String = filesDir.path

    fun localeTags(): String = resources.configuration.locales.toLanguageTags()

    fun textScale(): Float = resources.configuration.fontScale

    fun catchBack(enabled: Boolean) = runOnUiThread { back.isEnabled = enabled }

    fun keepAwake(awake: Boolean) = runOnUiThread { content.keepScreenOn = awake }

    fun overrideBars(dark: Boolean) = setBars(dark)

    fun resetBars() = setBars(null)

    fun vibrateTap() = vibrate(HapticFeedbackConstants.KEYBOARD_TAP)

    fun vibrateClash() = vibrate(HapticFeedbackConstants.REJECT)

    fun vibrateFinish() = vibrate(HapticFeedbackConstants.CONFIRM)

    fun shareText(text: String) {
        val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
        startActivity(Intent.createChooser(send, null))
    }

    fun pasteText(): String = copied()?.text?.toString().orEmpty()

    fun pastePicture() = runOnUiThread { pickers.read(copiedPicture()) }

    fun hasCamera(): Boolean = packageManager.hasSystemFeature(PackageManager.FEATURE_CAMERA_ANY)

    fun takePicture() = runOnUiThread { pickers.takePicture() }

    fun choosePicture() = runOnUiThread { pickers.choosePicture() }

    fun convertPicture(file: ByteArray, maxSide: Int): ByteArray = toJpeg(file, maxSide)

    fun openDocument() = runOnUiThread { pickers.openDocument() }

    fun documentName(): String = pickers.openedName

    fun saveDocument(name: String, contents: ByteArray, isPrinted: Boolean) = runOnUiThread {
        val isShown = isPrinted && PdfPrinter(name, contents) { onDocument(CANCELLED) }.show(this)
        if (!isShown) pickers.createDocument(name, contents)
    }

    fun quit() = Process.killProcess(Process.myPid())

    private fun vibrate(feedback: Int) = runOnUiThread { content.performHapticFeedback(feedback) }

    private fun copied() = clipboard()?.takeIf { it.itemCount > 0 }?.getItemAt(0)

    private fun copiedPicture() = copied()?.uri?.takeIf { clipboard()?.description?.hasMimeType("image/*") == true }

    private fun clipboard() = getSystemService(ClipboardManager::class.java)?.primaryClip

    private fun setBars(dark: Boolean?) = runOnUiThread {
        darkOverride = dark
        paintBars()
    }

    private fun paintBars() {
        val night = resources.configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK
        val dark = darkOverride ?: (night == Configuration.UI_MODE_NIGHT_YES)
        val background = Color.parseColor(if (dark) DARK_BACKGROUND else LIGHT_BACKGROUND)
        val bars = if (dark) SystemBarStyle.dark(background) else SystemBarStyle.light(background, background)
        enableEdgeToEdge(bars, bars)
        window.setBackgroundDrawable(ColorDrawable(background))
    }
}
