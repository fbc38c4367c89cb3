# GameActivity.java, line for line.
.class public final Lorg/mangala/game/GameActivity;
.super Landroid/app/NativeActivity;
.implements Ljava/lang/Runnable;
.implements Landroid/content/DialogInterface$OnClickListener;
.implements Landroid/view/View$OnApplyWindowInsetsListener;
.implements Landroid/view/accessibility/AccessibilityManager$AccessibilityStateChangeListener;

.method static constructor <clinit>()V
    .locals 1
    const-string v0, "mangala"
    invoke-static {v0}, Ljava/lang/System;->loadLibrary(Ljava/lang/String;)V
    return-void
.end method

.method public constructor <init>()V
    .locals 0
    invoke-direct {p0}, Landroid/app/NativeActivity;-><init>()V
    return-void
.end method

.method protected onCreate(Landroid/os/Bundle;)V
    .locals 0
    invoke-direct {p0, p1}, Lorg/mangala/game/GameActivity;->prepare(Landroid/os/Bundle;)V
    invoke-super {p0, p1}, Landroid/app/NativeActivity;->onCreate(Landroid/os/Bundle;)V
    return-void
.end method

.method private native prepare(Landroid/os/Bundle;)V
.end method

.method protected native onNewIntent(Landroid/content/Intent;)V
.end method

.method protected native onActivityResult(IILandroid/content/Intent;)V
.end method

.method public native onApplyWindowInsets(Landroid/view/View;Landroid/view/WindowInsets;)Landroid/view/WindowInsets;
.end method

.method public native onAccessibilityStateChanged(Z)V
.end method

.method public native onClick(Landroid/content/DialogInterface;I)V
.end method

.method protected native onDestroy()V
.end method

.method public native run()V
.end method
