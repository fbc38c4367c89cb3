package org.mangala.game;

import android.webkit.RenderProcessGoneDetail;
import android.webkit.WebView;
import android.webkit.WebViewClient;

/** Tells Rust what became of a page that is to be printed. */
final class PrintClient extends WebViewClient {
    @Override
    public native void onPageFinished(WebView view, String address);

    @Override
    public native boolean onRenderProcessGone(WebView view, RenderProcessGoneDetail detail);
}
