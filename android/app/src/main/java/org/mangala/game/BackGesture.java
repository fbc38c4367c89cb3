package org.mangala.game;

import android.window.OnBackInvokedCallback;

/** A class of its own, because one that names this interface cannot be loaded before API 33. */
final class BackGesture implements OnBackInvokedCallback {
    @Override
    public native void onBackInvoked();
}
