package org.mangala.game;

import android.app.NativeActivity;
import android.content.DialogInterface;
import android.content.Intent;
import android.os.Bundle;
import android.view.View;
import android.view.WindowInsets;
import android.view.accessibility.AccessibilityManager;

/**
 * Hands to Rust the calls that NativeActivity keeps to itself. The methods are in crates/phone.
 *
 * <p>android/without-sdk/smali holds the same class, for machines that cannot compile this one.
 */
public final class GameActivity extends NativeActivity
        implements Runnable,
                DialogInterface.OnClickListener,
                View.OnApplyWindowInsetsListener,
                AccessibilityManager.AccessibilityStateChangeListener {
    static {
        // NativeActivity opens the library too, but not in a way that binds native methods.
        System.loadLibrary("mangala");
    }

    @Override
    protected void onCreate(Bundle state) {
        prepare(state);
        super.onCreate(state);
    }

    private native void prepare(Bundle state);

    @Override
    protected native void onNewIntent(Intent intent);

    @Override
    protected native void onActivityResult(int request, int result, Intent data);

    @Override
    public native WindowInsets onApplyWindowInsets(View view, WindowInsets insets);

    @Override
    public native void onAccessibilityStateChanged(boolean enabled);

    @Override
    public native void onClick(DialogInterface dialog, int button);

    @Override
    protected native void onDestroy();

    @Override
    public native void run();
}
