# BackGesture.java, line for line.
.class final Lorg/mangala/game/BackGesture;
.super Ljava/lang/Object;
.implements Landroid/window/OnBackInvokedCallback;

.method constructor <init>()V
    .locals 0
    invoke-direct {p0}, Ljava/lang/Object;-><init>()V
    return-void
.end method

.method public native onBackInvoked()V
.end method
