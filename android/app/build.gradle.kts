// Run by `cargo xtask android`, which first builds the libraries with cargo-ndk and sets the
// properties read here.
plugins {
    id("com.android.application") version "8.13.0"
}

fun given(name: String): String =
    providers.gradleProperty(name).orNull ?: error("$name is not set: run `cargo xtask android`")

fun secret(name: String): String? = providers.environmentVariable(name).orNull

android {
    namespace = "org.mangala.game"
    compileSdk = given("targetApi").toInt()
    ndkPath = given("ndk")
    ndkVersion = given("ndkVersion")

    defaultConfig {
        applicationId = given("appId")
        minSdk = given("oldestApi").toInt()
        targetSdk = given("targetApi").toInt()
        versionCode = given("versionCode").toInt()
        versionName = given("versionName")
        manifestPlaceholders["linkHost"] = given("linkHost")
        manifestPlaceholders["linkPath"] = given("linkPath")
        ndk.abiFilters += given("abis").split(",")
    }

    sourceSets.getByName("main") {
        assets.srcDir("${given("staging")}/assets")
        jniLibs.srcDir("${given("staging")}/lib")
        res.srcDir("${given("staging")}/res")
    }

    buildTypes.getByName("release") {
        signingConfig = signingConfigs.create("release") {
            storeFile = secret("MANGALA_KEYSTORE")?.let { file(it) }
            storePassword = secret("MANGALA_KEYSTORE_PASSWORD")
            keyAlias = secret("MANGALA_KEY_ALIAS")
            keyPassword = secret("MANGALA_KEY_PASSWORD")
        }
    }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    // Compressed, the library is less than half the download.
    packaging.jniLibs.useLegacyPackaging = true
}
