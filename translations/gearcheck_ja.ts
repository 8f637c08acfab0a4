<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja">
<context>
    <name>Console</name>
    <message>
        <source>error (%1): %2
hint: %3
</source>
        <extracomment>%1: the cause&apos;s id; %2: the message; %3: what to do</extracomment>
        <translation>エラー (%1): %2
ヒント: %3
</translation>
    </message>
    <message>
        <source>[y/N]</source>
        <extracomment>The first letters of yes and no. The capital one is the default.</extracomment>
        <translation>[y/N]</translation>
    </message>
    <message>
        <source>y,yes</source>
        <extracomment>The answers that mean yes, between commas. The English ones always count too.</extracomment>
        <translation>はい,ｙ</translation>
    </message>
</context>
<context>
    <name>Discovery</name>
    <message>
        <source>There is no folder %1</source>
        <translation>フォルダー %1 がありません</translation>
    </message>
    <message>
        <source>Name an environment, or a folder that holds some.</source>
        <translation>環境か、環境が入っているフォルダーを指定してください。</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>Possibly: %1</source>
        <extracomment>%1: the title of a finding that is not certain</extracomment>
        <translation>可能性あり: %1</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>An environment is a folder with its own Python and packages. A venv is Python&apos;s own kind, and conda has another.</source>
        <translation>環境は、専用の Python とパッケージを持つフォルダーです。venv は Python 標準の形式で、conda には別の形式があります。</translation>
    </message>
    <message>
        <source>What do these words mean?</source>
        <translation>用語の意味を表示</translation>
    </message>
    <message>
        <source>Hide the words</source>
        <translation>用語を隠す</translation>
    </message>
    <message>
        <source>Compute capability is the generation of a GPU&apos;s chip. A build has code only for some generations.</source>
        <translation>Compute Capability は GPU のチップの世代です。ビルドには一部の世代向けのコードしかありません。</translation>
    </message>
    <message>
        <source>The driver is NVIDIA&apos;s program that runs the GPU. Its CUDA version is the newest that it can run, not one that is installed.</source>
        <translation>ドライバーは GPU を動かす NVIDIA のプログラムです。その CUDA バージョンは実行できる最新のものを示し、インストール済みのものではありません。</translation>
    </message>
    <message>
        <source>CUDA is NVIDIA&apos;s set of libraries for computing on the GPU. Frameworks bring their own, so you need no CUDA toolkit.</source>
        <translation>CUDA は GPU で計算するための NVIDIA のライブラリ群です。フレームワークに同梱されているため、CUDA ツールキットは不要です。</translation>
    </message>
    <message>
        <source>cuDNN is NVIDIA&apos;s library for neural networks. It must suit both the framework and the GPU.</source>
        <translation>cuDNN はニューラルネットワーク用の NVIDIA のライブラリです。フレームワークと GPU の両方に合っている必要があります。</translation>
    </message>
    <message>
        <source>A framework, such as PyTorch, is what your programs import. It comes in builds: one for each CUDA version, and one for the CPU.</source>
        <translation>フレームワーク (PyTorch など) は、プログラムがインポートするものです。CUDA のバージョンごとのビルドと、CPU 用のビルドがあります。</translation>
    </message>
    <message>
        <source>A wheel is a package that is ready to install. PTX is code that the driver still has to compile for your GPU.</source>
        <translation>wheel はすぐにインストールできるパッケージです。PTX は、ドライバーが GPU 向けにコンパイルする必要のあるコードです。</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>This machine was described, not detected.</source>
        <translation>この構成は検出したものではなく、指定されたものです。</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation>判断できません</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>capability %1</source>
        <extracomment>%1: a compute capability, such as 8.6</extracomment>
        <translation>Capability %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>インストール済み</translation>
    </message>
    <message>
        <source>runs CUDA up to %1</source>
        <translation>CUDA %1 まで対応</translation>
    </message>
    <message>
        <source>not working</source>
        <translation>動いていません</translation>
    </message>
    <message>
        <source>venv</source>
        <translation>venv</translation>
    </message>
    <message>
        <source>conda</source>
        <translation>conda</translation>
    </message>
    <message>
        <source>conda base</source>
        <translation>conda base</translation>
    </message>
    <message>
        <source>system</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>%1, Python %2</source>
        <extracomment>%1: the kind of environment, such as venv</extracomment>
        <translation>%1、Python %2</translation>
    </message>
    <message>
        <source>%1, CPU only</source>
        <extracomment>%1: a version</extracomment>
        <translation>%1、CPU 専用</translation>
    </message>
    <message>
        <source>%1, CUDA %2</source>
        <extracomment>%1: a version; %2: a CUDA version</extracomment>
        <translation>%1、CUDA %2</translation>
    </message>
    <message>
        <source>This is a sample, not a real computer: %1</source>
        <extracomment>%1: a sentence that describes the sample</extracomment>
        <translation>これは実際のパソコンではなく、サンプルです: %1</translation>
    </message>
    <message>
        <source>in a container</source>
        <translation>コンテナー内</translation>
    </message>
    <message>
        <source>hybrid graphics</source>
        <translation>ハイブリッドグラフィックス</translation>
    </message>
    <message>
        <source>Judged by the PATH that Gearcheck was started with, and the environment activated. An editor or a terminal may have another.</source>
        <translation>Gearcheck 起動時の PATH で、環境を有効化したものとして判定しています。エディターやターミナルでは PATH が異なることがあります。</translation>
    </message>
    <message>
        <source>Judged by the PATH and LD_LIBRARY_PATH that Gearcheck was started with, and the environment activated. An editor or a terminal may have others.</source>
        <translation>Gearcheck 起動時の PATH と LD_LIBRARY_PATH で、環境を有効化したものとして判定しています。エディターやターミナルでは値が異なることがあります。</translation>
    </message>
    <message>
        <source>note</source>
        <translation>お知らせ</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>error</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>could not tell</source>
        <translation>判断できません</translation>
    </message>
    <message>
        <source>%1 in WSL</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>WSL の %1</translation>
    </message>
    <message>
        <source>a GTX 1060 whose PyTorch was upgraded past it.</source>
        <translation>アップグレードで PyTorch が対応しなくなった GTX 1060。</translation>
    </message>
    <message>
        <source>modelled on a report to the SRGAN project, where the set-up was sound and the fault lay in the script. The driver is invented.</source>
        <translation>SRGAN プロジェクトへの報告をもとにしています。セットアップは正常で、原因はスクリプトにありました。ドライバーは架空です。</translation>
    </message>
    <message>
        <source>modelled on a report about running TAPNet on Windows.</source>
        <translation>Windows で TAPNet を動かす報告をもとにしています。</translation>
    </message>
    <message>
        <source>a current GPU on which everything matches.</source>
        <translation>すべてが適合している現行の GPU。</translation>
    </message>
    <message>
        <source>modelled on a report to the MAXIM project, with an invented GPU and driver.</source>
        <translation>MAXIM プロジェクトへの報告をもとにしています。GPU とドライバーは架空です。</translation>
    </message>
    <message>
        <source>modelled on a report about StyleGAN2, with an invented GPU and driver.</source>
        <translation>StyleGAN2 に関する報告をもとにしています。GPU とドライバーは架空です。</translation>
    </message>
    <message>
        <source>modelled on a report to the Trax project, with an invented GPU and driver.</source>
        <translation>Trax プロジェクトへの報告をもとにしています。GPU とドライバーは架空です。</translation>
    </message>
</context>
<context>
    <name>Lifeline</name>
    <message>
        <source>No request came from Gearcheck for Windows.</source>
        <translation>Windows 版 Gearcheck からの要求がありませんでした。</translation>
    </message>
    <message>
        <source>Use wsl status or wsl setup.</source>
        <translation>wsl status または wsl setup を使ってください。</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>There is no sample named “%1”.</source>
        <translation>「%1」というサンプルはありません。</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>次のいずれかを指定してください: %1</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>The Visual C++ runtime is missing</source>
        <translation>Visual C++ ランタイムがありません</translation>
    </message>
    <message>
        <source>Frameworks need this part of Windows, which a new computer may not have.</source>
        <translation>フレームワークに必要な Windows の部品ですが、新しいパソコンには入っていないことがあります。</translation>
    </message>
    <message>
        <source>Install it from https://aka.ms/vc14/vc_redist.x64.exe and check again.</source>
        <translation>https://aka.ms/vc14/vc_redist.x64.exe からインストールして、再チェックしてください。</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is too old</source>
        <translation>Visual C++ ランタイムが古すぎます</translation>
    </message>
    <message>
        <source>Version %1 is installed. Current frameworks crash on versions before %2.</source>
        <translation>バージョン %1 がインストールされています。最近のフレームワークは %2 より前のバージョンではクラッシュします。</translation>
    </message>
    <message>
        <source>Update it from https://aka.ms/vc14/vc_redist.x64.exe and check again.</source>
        <translation>https://aka.ms/vc14/vc_redist.x64.exe から更新して、再チェックしてください。</translation>
    </message>
    <message>
        <source>This Python has an old Visual C++ runtime of its own</source>
        <translation>この Python には古い Visual C++ ランタイムが同梱されています</translation>
    </message>
    <message>
        <source>It loads version %1. Current frameworks crash on versions before %2.</source>
        <translation>バージョン %1 が読み込まれます。最近のフレームワークは %2 より前のバージョンではクラッシュします。</translation>
    </message>
    <message>
        <source>Set up a new environment.</source>
        <translation>新しい環境をセットアップしてください。</translation>
    </message>
    <message>
        <source>Its CUDA %3 build has no code for the %2.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a CUDA version</extracomment>
        <translation>この CUDA %3 ビルドには %2 用のコードがありません。</translation>
    </message>
    <message>
        <source>This %1 needs a newer driver</source>
        <extracomment>%1: a framework</extracomment>
        <translation>この %1 には、もっと新しいドライバーが必要です</translation>
    </message>
    <message>
        <source>Its CUDA %3 build needs driver %4 or later, and this computer has %5.</source>
        <extracomment>%3: a CUDA version; %4, %5: driver versions</extracomment>
        <translation>この CUDA %3 ビルドにはドライバー %4 以降が必要ですが、このパソコンのものは %5 です。</translation>
    </message>
    <message>
        <source>Some or all of its kernels reach the %2 only as PTX. Compiling that takes driver %4 or later, and this computer has %5.</source>
        <extracomment>%2: a GPU&apos;s name; %4, %5: driver versions</extracomment>
        <translation>カーネルの一部またはすべてが、%2 には PTX としてのみ渡されます。そのコンパイルにはドライバー %4 以降が必要ですが、このパソコンのものは %5 です。</translation>
    </message>
    <message>
        <source>Gearcheck could not tell about this build of %1</source>
        <translation>%1 のこのビルドについては判断できませんでした</translation>
    </message>
    <message>
        <source>Neither its files nor the catalog say whether it runs on the %2.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>ファイルからもカタログからも、%2 で動くかどうかわかりません。</translation>
    </message>
    <message>
        <source>Run the test to find out.</source>
        <translation>テストを実行して確かめてください。</translation>
    </message>
    <message>
        <source>The environment “%1” could not be read</source>
        <translation>環境「%1」を読み取れませんでした</translation>
    </message>
    <message>
        <source>Gearcheck could not tell what is installed there.</source>
        <translation>何がインストールされているか判断できませんでした。</translation>
    </message>
    <message>
        <source>Check that the folder exists and that you may read it.</source>
        <translation>フォルダーが存在し、読み取り権限があることを確認してください。</translation>
    </message>
    <message>
        <source>The environment “%1” has lost its Python</source>
        <translation>環境「%1」の Python がなくなっています</translation>
    </message>
    <message>
        <source>The Python that it was made from was moved, removed or replaced by another version.</source>
        <translation>この環境の元になった Python が、移動または削除されたか、別のバージョンに置き換えられました。</translation>
    </message>
    <message>
        <source>cuDNN %3 has no code for the %2, although the framework itself has.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a version</extracomment>
        <translation>フレームワーク本体には %2 用のコードがありますが、cuDNN %3 にはありません。</translation>
    </message>
    <message>
        <source>This %1 has no ready code for the %2</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>この %1 には、%2 用のコンパイル済みコードがありません</translation>
    </message>
    <message>
        <source>The driver has to compile it, so the first run is slow, and some builds fail at it.</source>
        <translation>ドライバーによるコンパイルが必要なため初回の実行は遅く、ビルドによっては失敗します。</translation>
    </message>
    <message>
        <source>%1 %2 is a known broken build</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation>%1 %2 は不具合が知られているビルドです</translation>
    </message>
    <message>
        <source>Let Gearcheck install a release that works.</source>
        <translation>動作するリリースを Gearcheck でインストールしてください。</translation>
    </message>
    <message>
        <source>This %1 is known to fail on the %2</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>この %1 は %2 で失敗することがわかっています</translation>
    </message>
    <message>
        <source>One of its libraries is damaged, cut short, or only in the cloud.</source>
        <translation>ライブラリの 1 つが壊れているか、途中で切れているか、クラウド上にしかありません。</translation>
    </message>
    <message>
        <source>Reinstall the package that holds the file in the evidence.</source>
        <translation>「根拠」にあるファイルを含むパッケージを再インストールしてください。</translation>
    </message>
    <message>
        <source>%2 was compiled with another C++ ABI than this %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 は、この %1 とは別の C++ ABI でコンパイルされています</translation>
    </message>
    <message>
        <source>The two name C++ strings differently, so loading it ends in “undefined symbol”.</source>
        <translation>C++ の文字列型の名前が両者で異なるため、読み込むと「undefined symbol」エラーになります。</translation>
    </message>
    <message>
        <source>Rebuild it with -D_GLIBCXX_USE_CXX11_ABI=%3, or install its wheel for that ABI.</source>
        <extracomment>%3: 0 or 1</extracomment>
        <translation>-D_GLIBCXX_USE_CXX11_ABI=%3 を付けてビルドし直すか、その ABI 用の wheel をインストールしてください。</translation>
    </message>
    <message>
        <source>%2 was compiled for another release of %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 は、%1 の別のリリース向けにコンパイルされています</translation>
    </message>
    <message>
        <source>%2 needs a newer %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 には、より新しい %1 が必要です</translation>
    </message>
    <message>
        <source>It calls a function that later releases added, so loading it ends in “undefined symbol”.</source>
        <translation>後のリリースで追加された関数を呼び出すため、読み込むと「undefined symbol」で失敗します。</translation>
    </message>
    <message>
        <source>Install an older release of %2, or a newer %1.</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 の以前のリリースか、より新しい %1 をインストールしてください。</translation>
    </message>
    <message>
        <source>%2 needs a CUDA build of %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 には %1 の CUDA ビルドが必要です</translation>
    </message>
    <message>
        <source>This %1 is the CPU build, so the compiled part of %2 cannot be loaded.</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>この %1 は CPU ビルドのため、%2 のコンパイル済みの部分を読み込めません。</translation>
    </message>
    <message>
        <source>Let Gearcheck install the CUDA build, or install the CPU build of %2.</source>
        <translation>Gearcheck で CUDA ビルドをインストールするか、%2 の CPU ビルドをインストールしてください。</translation>
    </message>
    <message>
        <source>%2 has no code for the %3</source>
        <extracomment>%2: a package; %3: a GPU&apos;s name</extracomment>
        <translation>%2 には %3 用のコードがありません</translation>
    </message>
    <message>
        <source>%1 has no code for the %2</source>
        <extracomment>%1: a package; %2: a GPU&apos;s name</extracomment>
        <translation>%1 には %2 用のコードがありません</translation>
    </message>
    <message>
        <source>%1 needs a newer driver</source>
        <translation>%1 には、より新しいドライバーが必要です</translation>
    </message>
    <message>
        <source>To use the %2 it needs driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation>%2 を使うにはドライバー %3 以降が必要ですが、このパソコンのものは %4 です。</translation>
    </message>
    <message>
        <source>A part of %1 needs a newer driver</source>
        <translation>%1 の一部には、より新しいドライバーが必要です</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers.</source>
        <translation>https://www.nvidia.com/drivers からドライバーを更新してください。</translation>
    </message>
    <message>
        <source>%1 has no library named for CUDA %2</source>
        <translation>%1 には CUDA %2 用の名前のライブラリがありません</translation>
    </message>
    <message>
        <source>If it warns or fails at import, install its newest release.</source>
        <translation>インポート時に警告が出たり失敗したりする場合は、最新のリリースをインストールしてください。</translation>
    </message>
    <message>
        <source>%1 runs without its compiled part</source>
        <translation>%1 はコンパイル済みの部分なしで動きます</translation>
    </message>
    <message>
        <source>Nothing is needed, unless your program calls those functions.</source>
        <translation>プログラムがそれらの関数を呼び出さない限り、何もする必要はありません。</translation>
    </message>
    <message>
        <source>%1 cannot find a CUDA library</source>
        <translation>%1 が CUDA ライブラリを見つけられません</translation>
    </message>
    <message>
        <source>To use the %2 it needs %3. Other CUDA versions do not stand in for it.</source>
        <extracomment>%2: a GPU&apos;s name; %3: a library</extracomment>
        <translation>%2 を使うには %3 が必要です。ほかのバージョンの CUDA では代用できません。</translation>
    </message>
    <message>
        <source>%1 cannot find its CUDA libraries</source>
        <translation>%1 が CUDA ライブラリを見つけられません</translation>
    </message>
    <message>
        <source>It needs %2. Other CUDA versions do not stand in for these.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>%2 が必要です。ほかのバージョンの CUDA では代用できません。</translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings them.</source>
        <translation>これらを含むセットを Gearcheck でインストールしてください。</translation>
    </message>
    <message>
        <source>%1 cannot find cuDNN</source>
        <translation>%1 が cuDNN を見つけられません</translation>
    </message>
    <message>
        <source>It needs %2. Another major version does not stand in for it.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>%2 が必要です。ほかのメジャーバージョンでは代用できません。</translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings it.</source>
        <translation>これを含むセットを Gearcheck でインストールしてください。</translation>
    </message>
    <message>
        <source>%1 does not look where its CUDA libraries are</source>
        <translation>%1 は CUDA ライブラリのある場所を探していません</translation>
    </message>
    <message>
        <source>The environment has %2, but not in a folder that is searched.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>環境に %2 はありますが、検索対象のフォルダーに入っていません。</translation>
    </message>
    <message>
        <source>Let Gearcheck link them into place.</source>
        <translation>Gearcheck で正しい場所にリンクを作ってください。</translation>
    </message>
    <message>
        <source>%1 does not look where its cuDNN is</source>
        <translation>%1 は cuDNN のある場所を探していません</translation>
    </message>
    <message>
        <source>Let Gearcheck link it into place.</source>
        <translation>Gearcheck で正しい場所にリンクを作ってください。</translation>
    </message>
    <message>
        <source>%1 falls back to the CPU unless a program helps it</source>
        <translation>プログラムの補助がないと、%1 は CPU での実行に切り替わります</translation>
    </message>
    <message>
        <source>The environment has %2, but not in a folder that is searched. A program finds them only if it first calls onnxruntime.preload_dlls() or imports PyTorch.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>環境に %2 はありますが、検索されるフォルダーにはありません。プログラムが先に onnxruntime.preload_dlls() を呼び出すか PyTorch をインポートした場合にだけ見つかります。</translation>
    </message>
    <message>
        <source>Parts of %1 cannot find their libraries</source>
        <translation>%1 の一部がライブラリを見つけられません</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether %1 finds its libraries</source>
        <translation>%1 がライブラリを見つけられるかどうか判断できませんでした</translation>
    </message>
    <message>
        <source>It needs %2. The environment&apos;s activation scripts change the library path, and a check does not run them.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>%2 が必要です。この環境の有効化スクリプトはライブラリパスを変更しますが、チェックではそのスクリプトを実行しません。</translation>
    </message>
    <message>
        <source>Start Gearcheck from a terminal in which the environment is active.</source>
        <translation>環境を有効化したターミナルから Gearcheck を起動してください。</translation>
    </message>
    <message>
        <source>%1 loads libraries from outside its environment</source>
        <translation>%1 が環境の外のライブラリを読み込んでいます</translation>
    </message>
    <message>
        <source>Take that folder out of the search path, then start Gearcheck again.</source>
        <translation>検索パスからそのフォルダーを外して、Gearcheck を起動し直してください。</translation>
    </message>
    <message>
        <source>%1 finds a cuDNN that is too old</source>
        <translation>%1 が見つける cuDNN が古すぎます</translation>
    </message>
    <message>
        <source>It loads cuDNN %2, and needs %3 or later.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>cuDNN %2 を読み込みますが、%3 以降が必要です。</translation>
    </message>
    <message>
        <source>Let Gearcheck install the matching set, and keep other copies off the search path.</source>
        <translation>合うセットを Gearcheck でインストールし、ほかのコピーは検索パスから外してください。</translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler that is too old</source>
        <translation>%1 が見つける CUDA アセンブラーが古すぎます</translation>
    </message>
    <message>
        <source>It calls ptxas %2 to compile every computation, and needs %3 or later.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>すべての計算のコンパイルに ptxas %2 を呼び出しますが、%3 以降が必要です。</translation>
    </message>
    <message>
        <source>Put a newer toolkit&apos;s bin folder before the old one in PATH.</source>
        <translation>PATH で、新しいツールキットの bin フォルダーを古いものより前に置いてください。</translation>
    </message>
    <message>
        <source>%1 finds an old CUDA assembler</source>
        <translation>%1 が見つける CUDA アセンブラーが古いものです</translation>
    </message>
    <message>
        <source>With XLA it calls ptxas %2, and versions before %3 compile some code wrongly.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>XLA を使うと ptxas %2 が呼び出されますが、%3 より前のバージョンは一部のコードを正しくコンパイルできません。</translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler older than the %3</source>
        <extracomment>%1: a framework; %3: a GPU&apos;s name</extracomment>
        <translation>%1 が見つける CUDA アセンブラーは %3 より古いものです</translation>
    </message>
    <message>
        <source>%1 finds a CUDA assembler that has dropped the %3</source>
        <extracomment>%1: a framework; %3: a GPU&apos;s name</extracomment>
        <translation>%1 が見つける CUDA アセンブラーは %3 への対応を終了しています</translation>
    </message>
    <message>
        <source>Let Gearcheck install a set that brings its own, or take that toolkit out of PATH.</source>
        <translation>アセンブラーを同梱したセットを Gearcheck でインストールするか、そのツールキットを PATH から外してください。</translation>
    </message>
    <message>
        <source>%1 cannot find the CUDA assembler</source>
        <translation>%1 が CUDA アセンブラーを見つけられません</translation>
    </message>
    <message>
        <source>%1 cannot compile its kernels</source>
        <translation>%1 がカーネルをコンパイルできません</translation>
    </message>
    <message>
        <source>It builds them at first use, and %2 was not found.</source>
        <extracomment>%2: a program</extracomment>
        <translation>カーネルは初めて使うときにビルドされますが、%2 が見つかりませんでした。</translation>
    </message>
    <message>
        <source>nvcc %1 does not accept %2</source>
        <extracomment>%1: a version; %2: a compiler and its version</extracomment>
        <translation>nvcc %1 は %2 に対応していません</translation>
    </message>
    <message>
        <source>It needs %3, so building a CUDA extension fails.</source>
        <extracomment>%3: the accepted compilers, such as “GCC ≤ 13”</extracomment>
        <translation>%3 が必要なため、CUDA 拡張機能のビルドに失敗します。</translation>
    </message>
    <message>
        <source>Install a compiler that it accepts, or a toolkit that accepts this one.</source>
        <translation>nvcc が対応するコンパイラか、このコンパイラに対応するツールキットをインストールしてください。</translation>
    </message>
    <message>
        <source>nvcc %1 does not match this PyTorch</source>
        <translation>nvcc %1 はこの PyTorch に合いません</translation>
    </message>
    <message>
        <source>Install an nvcc for CUDA %2, and point CUDA_HOME at it.</source>
        <translation>CUDA %2 用の nvcc をインストールし、その場所を CUDA_HOME に設定してください。</translation>
    </message>
    <message>
        <source>This %1 does not work with NumPy %2</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation>この %1 は NumPy %2 では動きません</translation>
    </message>
    <message>
        <source>Its compiled code needs numpy%3.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation>コンパイル済みのコードに numpy%3 が必要です。</translation>
    </message>
    <message>
        <source>Let Gearcheck install the matching set.</source>
        <translation>合うセットを Gearcheck でインストールしてください。</translation>
    </message>
    <message>
        <source>This %1 was not made for NumPy %2</source>
        <extracomment>%1: a framework; %2: a version</extracomment>
        <translation>この %1 は NumPy %2 向けに作られていません</translation>
    </message>
    <message>
        <source>It needs numpy%3, and some of its functions fail with others.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation>numpy%3 が必要で、それ以外では一部の関数が失敗します。</translation>
    </message>
    <message>
        <source>This %1 was not made for %2</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>この %1 は %2 向けに作られていません</translation>
    </message>
    <message>
        <source>It needs a version %3, and may fail at import with others.</source>
        <extracomment>%3: a range of versions, such as &lt;2</extracomment>
        <translation>バージョン %3 が必要で、それ以外ではインポートに失敗することがあります。</translation>
    </message>
    <message>
        <source>%2 does not belong to this %1</source>
        <extracomment>%1: a framework; %2: a package</extracomment>
        <translation>%2 は、この %1 と対になるものではありません</translation>
    </message>
    <message>
        <source>The two are released together, and work only as a pair.</source>
        <translation>この 2 つは一緒にリリースされ、決まった組み合わせでしか動きません。</translation>
    </message>
    <message>
        <source>Installed packages need other versions of each other</source>
        <translation>インストール済みのパッケージ同士で、必要なバージョンが合っていません</translation>
    </message>
    <message>
        <source>%1 is one of them. The evidence lists what each asks for and what is there.</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 はその 1 つです。それぞれが必要とするものと実際に入っているものは「根拠」にあります。</translation>
    </message>
    <message>
        <source>Install the versions that they ask for, in one command.</source>
        <translation>必要とされているバージョンを、1 つのコマンドでまとめてインストールしてください。</translation>
    </message>
    <message>
        <source>conda has installed parts of different CUDA versions</source>
        <translation>conda が異なるバージョンの CUDA の部品をインストールしています</translation>
    </message>
    <message>
        <source>The environment mixes CUDA %1.</source>
        <extracomment>%1: a list of versions</extracomment>
        <translation>この環境には CUDA %1 が混在しています。</translation>
    </message>
    <message>
        <source>Make it again from one channel, with cuda-version pinned.</source>
        <translation>cuda-version を固定し、1 つのチャンネルから環境を作り直してください。</translation>
    </message>
    <message>
        <source>Two packages have overwritten each other</source>
        <translation>2 つのパッケージがお互いを上書きしています</translation>
    </message>
    <message>
        <source>%1 write to the same files, and the later install won.</source>
        <extracomment>%1: two or more packages</extracomment>
        <translation>%1 は同じファイルに書き込むため、あとからインストールしたほうが残っています。</translation>
    </message>
    <message>
        <source>NumPy holds two copies of OpenBLAS</source>
        <translation>NumPy の中に OpenBLAS が 2 つあります</translation>
    </message>
    <message>
        <source>An upgrade left the old one behind, and %1 loads both.</source>
        <extracomment>%1: a package</extracomment>
        <translation>アップグレードで古いほうが残ってしまい、%1 が両方を読み込んでいます。</translation>
    </message>
    <message>
        <source>Uninstall NumPy, delete what is left of its folder, then install it again.</source>
        <translation>NumPy をアンインストールし、残ったフォルダーを削除してから、インストールし直してください。</translation>
    </message>
    <message>
        <source>The environment holds two copies of OpenMP</source>
        <translation>環境に OpenMP が 2 つあります</translation>
    </message>
    <message>
        <source>%1 each load their own, and the second one ends the program.</source>
        <extracomment>%1: two or more packages</extracomment>
        <translation>%1 がそれぞれ自分のものを読み込み、2 つ目の読み込みでプログラムが終了します。</translation>
    </message>
    <message>
        <source>An install is under way in “%1”</source>
        <translation>「%1」でインストールが進行中です</translation>
    </message>
    <message>
        <source>Gearcheck holds back its verdict until that has ended.</source>
        <translation>終わるまで判定を保留します。</translation>
    </message>
    <message>
        <source>Wait for it to finish.</source>
        <translation>終わるまでお待ちください。</translation>
    </message>
    <message>
        <source>Gearcheck has not yet read all of “%1”</source>
        <translation>Gearcheck は「%1」をまだすべては読み取っていません</translation>
    </message>
    <message>
        <source>Check again to read the rest.</source>
        <translation>残りを読み取るには、再チェックしてください。</translation>
    </message>
    <message>
        <source>This %1 was built for Python %2</source>
        <extracomment>%1: a framework; %2: a Python version</extracomment>
        <translation>この %1 は Python %2 向けのビルドです</translation>
    </message>
    <message>
        <source>The environment now has Python %3, which cannot load it.</source>
        <translation>今の環境の Python は %3 のため、読み込めません。</translation>
    </message>
    <message>
        <source>This system is too old for this %1</source>
        <translation>この %1 を使うにはシステムが古すぎます</translation>
    </message>
    <message>
        <source>It needs glibc %2, and the system has %3.</source>
        <translation>glibc %2 が必要ですが、システムのものは %3 です。</translation>
    </message>
    <message>
        <source>A %1 from outside this environment wins</source>
        <extracomment>%1: a framework</extracomment>
        <translation>この環境の外にある %1 が優先されています</translation>
    </message>
    <message>
        <source>Version %2 was installed with “pip install --user”, and Python finds it before the environment&apos;s own %3.</source>
        <extracomment>%2, %3: versions</extracomment>
        <translation>バージョン %2 が「pip install --user」でインストールされており、Python は環境内の %3 より先にそちらを見つけます。</translation>
    </message>
    <message>
        <source>Uninstall that copy, or set PYTHONNOUSERSITE=1.</source>
        <translation>そちらをアンインストールするか、PYTHONNOUSERSITE=1 を設定してください。</translation>
    </message>
    <message>
        <source>Some files of %1 lie too deep for Windows</source>
        <translation>%1 の一部のファイルは、Windows には階層が深すぎます</translation>
    </message>
    <message>
        <source>Turn on long paths in Windows, or set up an environment in a shorter folder.</source>
        <translation>Windows で長いパスを有効にするか、パスの短いフォルダーに環境をセットアップしてください。</translation>
    </message>
    <message>
        <source>pip cannot install anything in “%1”</source>
        <translation>pip は「%1」に何もインストールできません</translation>
    </message>
    <message>
        <source>Its configuration names a file of Gearcheck&apos;s pins that was moved or deleted.</source>
        <translation>pip の設定が Gearcheck の固定バージョンのファイルを指定していますが、そのファイルは移動または削除されています。</translation>
    </message>
    <message>
        <source>Run “gearcheck-cli unpin --env FOLDER” on this environment.</source>
        <translation>この環境に対して「gearcheck-cli unpin --env FOLDER」を実行してください。</translation>
    </message>
    <message>
        <source>The disk that holds “%1” is full</source>
        <translation>「%1」のあるディスクがいっぱいです</translation>
    </message>
    <message>
        <source>Frameworks write caches of compiled code, and installs need room.</source>
        <translation>フレームワークはコンパイル済みコードのキャッシュを書き込みます。インストールにも空きが必要です。</translation>
    </message>
    <message>
        <source>Free some space.</source>
        <translation>空き容量を増やしてください。</translation>
    </message>
    <message>
        <source>No NVIDIA driver answered, and the system&apos;s list of devices could not be read.</source>
        <translation>NVIDIA ドライバーからの応答がなく、システムのデバイス一覧も読み取れませんでした。</translation>
    </message>
    <message>
        <source>The %1 is hidden from programs</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 がプログラムから見えなくなっています</translation>
    </message>
    <message>
        <source>Remove that variable, then start Gearcheck again.</source>
        <translation>この環境変数を削除して、Gearcheck を起動し直してください。</translation>
    </message>
    <message>
        <source>Gearcheck does not know the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 は Gearcheck に登録されていません</translation>
    </message>
    <message>
        <source>Install the driver from https://www.nvidia.com/drivers and check again.</source>
        <translation>https://www.nvidia.com/drivers からドライバーをインストールして、再チェックしてください。</translation>
    </message>
    <message>
        <source>The %1 has no NVIDIA driver</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 の NVIDIA ドライバーがありません</translation>
    </message>
    <message>
        <source>Install the driver from https://www.nvidia.com/drivers or from your system&apos;s packages, then restart the computer.</source>
        <translation>https://www.nvidia.com/drivers またはシステムのパッケージからドライバーをインストールして、パソコンを再起動してください。</translation>
    </message>
    <message>
        <source>Driver %2 no longer supports the %1</source>
        <extracomment>%1: a GPU&apos;s name; %2: a driver version</extracomment>
        <translation>ドライバー %2 は %1 に対応していません</translation>
    </message>
    <message>
        <source>Install one of that series, then restart the computer.</source>
        <translation>その系列のドライバーをインストールして、パソコンを再起動してください。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is installed but not running</source>
        <translation>NVIDIA ドライバーはインストールされていますが、動いていません</translation>
    </message>
    <message>
        <source>Two versions of the NVIDIA driver are mixed</source>
        <translation>2 つのバージョンの NVIDIA ドライバーが混在しています</translation>
    </message>
    <message>
        <source>This is usual after a driver update, until the next restart.</source>
        <translation>ドライバーを更新してから再起動するまでの間は、よくあることです。</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>パソコンを再起動してください。</translation>
    </message>
    <message>
        <source>A stand-in for the NVIDIA driver was loaded</source>
        <translation>NVIDIA ドライバーのダミーが読み込まれました</translation>
    </message>
    <message>
        <source>Take the “stubs” folder out of LD_LIBRARY_PATH, then start Gearcheck again.</source>
        <translation>LD_LIBRARY_PATH から「stubs」フォルダーを外して、Gearcheck を起動し直してください。</translation>
    </message>
    <message>
        <source>The NVIDIA driver stopped answering</source>
        <translation>NVIDIA ドライバーが応答しなくなりました</translation>
    </message>
    <message>
        <source>Restart the computer and check again. If it happens again, reinstall the driver.</source>
        <translation>パソコンを再起動して、再チェックしてください。繰り返す場合は、ドライバーを再インストールしてください。</translation>
    </message>
    <message>
        <source>The NVIDIA driver crashed</source>
        <translation>NVIDIA ドライバーがクラッシュしました</translation>
    </message>
    <message>
        <source>The NVIDIA driver reported an error</source>
        <translation>NVIDIA ドライバーがエラーを返しました</translation>
    </message>
    <message>
        <source>As administrator, make one with “nvidia-smi mig -cgi PROFILE -C”, or turn MIG off with “nvidia-smi -mig 0”.</source>
        <translation>管理者として「nvidia-smi mig -cgi PROFILE -C」でインスタンスを作成するか、「nvidia-smi -mig 0」で MIG をオフにしてください。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s fabric manager is not running</source>
        <translation>NVIDIA の Fabric Manager が動いていません</translation>
    </message>
    <message>
        <source>As administrator, install nvidia-fabricmanager of the driver&apos;s exact version, and run “systemctl start nvidia-fabricmanager”.</source>
        <translation>管理者として、ドライバーとまったく同じバージョンの nvidia-fabricmanager をインストールし、「systemctl start nvidia-fabricmanager」を実行してください。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s management library does not match the driver</source>
        <translation>NVIDIA の管理ライブラリがドライバーと一致していません</translation>
    </message>
    <message>
        <source>Restart the computer. In a container, use the library that the host provides.</source>
        <translation>パソコンを再起動してください。コンテナー内では、ホストが提供するライブラリを使ってください。</translation>
    </message>
    <message>
        <source>Gearcheck could not ask the NVIDIA driver</source>
        <translation>NVIDIA ドライバーに問い合わせできませんでした</translation>
    </message>
    <message>
        <source>Its helper program gearcheck-gpu did not start. A virus scanner may have removed it.</source>
        <translation>補助プログラム gearcheck-gpu が起動しませんでした。ウイルス対策ソフトが削除した可能性があります。</translation>
    </message>
    <message>
        <source>Reinstall Gearcheck.</source>
        <translation>Gearcheck を再インストールしてください。</translation>
    </message>
    <message>
        <source>The toolkit&apos;s stand-in for the driver is on the library path</source>
        <translation>ツールキットのダミーのドライバーがライブラリパスに入っています</translation>
    </message>
    <message>
        <source>A Linux NVIDIA driver is in the way of Windows&apos; driver</source>
        <translation>Linux 用の NVIDIA ドライバーが Windows のドライバーを妨げています</translation>
    </message>
    <message>
        <source>Remove the nvidia-driver and libnvidia-compute packages inside WSL, then run “wsl --shutdown” in Windows.</source>
        <translation>WSL 内の nvidia-driver と libnvidia-compute のパッケージを削除してから、Windows で「wsl --shutdown」を実行してください。</translation>
    </message>
    <message>
        <source>A Linux NVIDIA driver is installed inside WSL</source>
        <translation>WSL 内に Linux 用の NVIDIA ドライバーがインストールされています</translation>
    </message>
    <message>
        <source>Remove the nvidia-driver and libnvidia-compute packages inside WSL.</source>
        <translation>WSL 内の nvidia-driver と libnvidia-compute のパッケージを削除してください。</translation>
    </message>
    <message>
        <source>This container was not given the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>このコンテナーには %1 が渡されていません</translation>
    </message>
    <message>
        <source>In Windows, run “wsl --set-version NAME 2” with this distribution&apos;s name.</source>
        <translation>Windows で、NAME をこのディストリビューションの名前にして「wsl --set-version NAME 2」を実行してください。</translation>
    </message>
    <message>
        <source>Some folders could not be searched</source>
        <translation>一部のフォルダーを検索できませんでした</translation>
    </message>
    <message>
        <source>Reconnect the drive or network share, or take the folder out of PATH.</source>
        <translation>ドライブやネットワーク共有に接続し直すか、そのフォルダーを PATH から外してください。</translation>
    </message>
    <message>
        <source>Gearcheck cannot use its settings file</source>
        <translation>Gearcheck の設定ファイルを使えません</translation>
    </message>
    <message>
        <source>It is left as it is. Checks, tests and undo work without it, but nothing is installed or downloaded, since it may name a mirror.</source>
        <translation>ファイルはそのままにしてあります。チェック、テスト、元に戻す操作は使えますが、ミラーが指定されている可能性があるため、インストールやダウンロードは行いません。</translation>
    </message>
    <message>
        <source>%1 belongs to CUDA %2.</source>
        <extracomment>%1: a library</extracomment>
        <translation>%1 は CUDA %2 のものです。</translation>
    </message>
    <message>
        <source>%1 belongs to cuDNN %2.</source>
        <extracomment>%1: a library</extracomment>
        <translation>%1 は cuDNN %2 のものです。</translation>
    </message>
    <message>
        <source>The “Ss” in the symbol shows that the extension was compiled with the old C++ ABI (_GLIBCXX_USE_CXX11_ABI=0). If your program compiles it, try changing that to 1.</source>
        <translation>シンボル中の「Ss」から、拡張機能が古い C++ ABI (_GLIBCXX_USE_CXX11_ABI=0) でコンパイルされたことがわかります。プログラム自身がコンパイルしている場合は、この値を 1 に変えてみてください。</translation>
    </message>
    <message>
        <source>The “cxx11” in the symbol shows that the extension was compiled with the new C++ ABI (_GLIBCXX_USE_CXX11_ABI=1). If your program compiles it, try changing that to 0.</source>
        <translation>シンボル中の「cxx11」から、拡張機能が新しい C++ ABI (_GLIBCXX_USE_CXX11_ABI=1) でコンパイルされたことがわかります。プログラム自身がコンパイルしている場合は、この値を 0 に変えてみてください。</translation>
    </message>
    <message>
        <source>Gearcheck does not recognise this error</source>
        <translation>このエラーは Gearcheck では判別できません</translation>
    </message>
    <message>
        <source>Nothing in this text matches a set-up fault that it knows.</source>
        <translation>このテキストには、既知のセットアップの問題に当てはまるものがありません。</translation>
    </message>
    <message>
        <source>Paste the whole output, from the command to the last line, together with the output of nvidia-smi and pip list.</source>
        <translation>コマンドから最後の行までの出力全体を、nvidia-smi と pip list の出力と一緒に貼り付けてください。</translation>
    </message>
    <message>
        <source>Gearcheck sees no fault in this text</source>
        <translation>このテキストに不具合は見当たりません</translation>
    </message>
    <message>
        <source>The lines that it knows here are harmless. If your program ran on, nothing needs fixing.</source>
        <translation>認識できた行はどれも無害です。プログラムがそのまま動いたのであれば、直す必要はありません。</translation>
    </message>
    <message>
        <source>Remove that variable or set it to 0. Look for it in the program&apos;s start scripts too.</source>
        <translation>この環境変数を削除するか、0 に設定してください。プログラムの起動スクリプトで設定されていないかも確認してください。</translation>
    </message>
    <message>
        <source>Install the NVIDIA Container Toolkit on the host and start the container with --gpus all. Do not install a driver inside the container.</source>
        <translation>ホストに NVIDIA Container Toolkit をインストールし、--gpus all を付けてコンテナーを起動してください。コンテナー内にはドライバーをインストールしないでください。</translation>
    </message>
    <message>
        <source>Turn that feature off in the program&apos;s settings. A newer driver or CUDA does not add it.</source>
        <translation>プログラムの設定でその機能をオフにしてください。ドライバーや CUDA を新しくしても使えるようにはなりません。</translation>
    </message>
    <message>
        <source>The computer ran out of memory</source>
        <translation>パソコンのメモリが足りなくなりました</translation>
    </message>
    <message>
        <source>Use fewer worker processes and close other programs. On Windows, enlarge the page file; in Docker, raise --shm-size.</source>
        <translation>ワーカープロセスを減らし、ほかのプログラムを閉じてください。Windows ではページング ファイルを、Docker では --shm-size を大きくしてください。</translation>
    </message>
    <message>
        <source>Another program may have reserved it, or the driver may be stuck.</source>
        <translation>別のプログラムが占有しているか、ドライバーが止まっている可能性があります。</translation>
    </message>
    <message>
        <source>Close the programs that nvidia-smi lists, or restart the computer.</source>
        <translation>nvidia-smi に表示されるプログラムを閉じるか、パソコンを再起動してください。</translation>
    </message>
    <message>
        <source>No working NVIDIA driver was found</source>
        <translation>動作する NVIDIA ドライバーが見つかりませんでした</translation>
    </message>
    <message>
        <source>The program could not reach an NVIDIA driver</source>
        <translation>プログラムが NVIDIA ドライバーにアクセスできませんでした</translation>
    </message>
    <message>
        <source>If there is one, run nvidia-smi, and install the driver if that fails. Do not download single DLLs from websites.</source>
        <translation>カードがある場合は nvidia-smi を実行し、失敗したらドライバーをインストールしてください。Web サイトから DLL を単体でダウンロードしないでください。</translation>
    </message>
    <message>
        <source>The system keeps the NVIDIA driver from running</source>
        <translation>システムが NVIDIA ドライバーの動作を妨げています</translation>
    </message>
    <message>
        <source>Secure Boot, another driver such as nouveau, or a disabled device is in its way.</source>
        <translation>セキュア ブート、nouveau などの別のドライバー、またはデバイスの無効化が原因です。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old for this build</source>
        <translation>このビルドを使うには NVIDIA ドライバーが古すぎます</translation>
    </message>
    <message>
        <source>The program was built for a later CUDA than the driver supports.</source>
        <translation>プログラムは、ドライバーが対応しているものより新しい CUDA 向けにビルドされています。</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or install a build for an earlier CUDA. Reinstalling the CUDA toolkit does not help.</source>
        <translation>https://www.nvidia.com/drivers からドライバーを更新するか、以前の CUDA 用のビルドをインストールしてください。CUDA ツールキットを再インストールしても解決しません。</translation>
    </message>
    <message>
        <source>The parts of the NVIDIA driver do not match</source>
        <translation>NVIDIA ドライバーの部品同士が一致していません</translation>
    </message>
    <message>
        <source>Restart the computer. If the error stays, remove leftover driver or cuda-compat packages. Do not reinstall the framework.</source>
        <translation>パソコンを再起動してください。エラーが続く場合は、残っている古いドライバーや cuda-compat のパッケージを削除してください。フレームワークは再インストールしないでください。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is not working properly</source>
        <translation>NVIDIA ドライバーが正しく動いていません</translation>
    </message>
    <message>
        <source>Restart the computer. If it happens again, reinstall the driver.</source>
        <translation>パソコンを再起動してください。繰り返す場合は、ドライバーを再インストールしてください。</translation>
    </message>
    <message>
        <source>The CUDA library %1 was not found</source>
        <translation>CUDA ライブラリ %1 が見つかりませんでした</translation>
    </message>
    <message>
        <source>Install that version of CUDA, or a build of the program for the CUDA that you have. Do not rename libraries or download single DLLs from websites.</source>
        <translation>そのバージョンの CUDA か、今ある CUDA に合うプログラムのビルドをインストールしてください。ライブラリの名前を変えたり、Web サイトから DLL を単体でダウンロードしたりしないでください。</translation>
    </message>
    <message>
        <source>Some CUDA libraries could not be loaded</source>
        <translation>一部の CUDA ライブラリを読み込めませんでした</translation>
    </message>
    <message>
        <source>They are missing, of another version, or in a folder where the program does not look.</source>
        <translation>存在しないか、バージョンが違うか、プログラムが探さないフォルダーにあります。</translation>
    </message>
    <message>
        <source>Install the CUDA and cuDNN versions that this release of the framework names. The newest CUDA is often not the right one.</source>
        <translation>フレームワークのこのリリースが指定しているバージョンの CUDA と cuDNN をインストールしてください。最新の CUDA では合わないことがよくあります。</translation>
    </message>
    <message>
        <source>The cuDNN library %1 was not found</source>
        <translation>cuDNN ライブラリ %1 が見つかりませんでした</translation>
    </message>
    <message>
        <source>cuDNN is separate from CUDA. It is often installed already, but in a folder where the program does not look.</source>
        <translation>cuDNN は CUDA とは別のものです。インストール済みでも、プログラムが探さないフォルダーにあることがよくあります。</translation>
    </message>
    <message>
        <source>Install the whole cuDNN of that major version and put its folder on the library path. Do not copy single files or rename another version.</source>
        <translation>そのメジャーバージョンの cuDNN を一式インストールし、そのフォルダーをライブラリパスに加えてください。ファイルを単体でコピーしたり、別のバージョンの名前を変えたりしないでください。</translation>
    </message>
    <message>
        <source>The wrong version of cuDNN was loaded</source>
        <translation>違うバージョンの cuDNN が読み込まれました</translation>
    </message>
    <message>
        <source>The framework was built for a different cuDNN from the one that it found.</source>
        <translation>フレームワークは、見つかったものとは別の cuDNN 向けにビルドされています。</translation>
    </message>
    <message>
        <source>Install the cuDNN that the framework asks for in its environment, and take other copies off the library path. Do not copy cuDNN into a system folder.</source>
        <translation>フレームワークが必要とする cuDNN をその環境にインストールし、ほかのコピーはライブラリパスから外してください。cuDNN をシステムのフォルダーにコピーしないでください。</translation>
    </message>
    <message>
        <source>cuDNN could not start</source>
        <translation>cuDNN を起動できませんでした</translation>
    </message>
    <message>
        <source>The wrong copy of %1 was loaded</source>
        <extracomment>%1: a library</extracomment>
        <translation>違う場所の %1 が読み込まれました</translation>
    </message>
    <message>
        <source>Take other CUDA, cuDNN and “stubs” folders out of LD_LIBRARY_PATH or PATH, and give each framework its own environment. Adding more folders makes it worse.</source>
        <translation>ほかの CUDA、cuDNN、「stubs」のフォルダーを LD_LIBRARY_PATH や PATH から外し、フレームワークごとに専用の環境を用意してください。フォルダーを追加すると、かえって悪化します。</translation>
    </message>
    <message>
        <source>Two copies of OpenMP were loaded</source>
        <translation>OpenMP が 2 つ読み込まれました</translation>
    </message>
    <message>
        <source>Packages from different sources each brought their own.</source>
        <translation>入手先の異なるパッケージが、それぞれ自分のものを持ち込んでいます。</translation>
    </message>
    <message>
        <source>Make a new environment and take all packages from one source, pip or conda. Do not set KMP_DUPLICATE_LIB_OK, which risks wrong results.</source>
        <translation>新しい環境を作り、すべてのパッケージを pip か conda のどちらか一方から入れてください。計算結果が誤るおそれがあるので、KMP_DUPLICATE_LIB_OK は設定しないでください。</translation>
    </message>
    <message>
        <source>More than one copy of %1 is installed</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 が複数インストールされています</translation>
    </message>
    <message>
        <source>The copies share files and get in each other&apos;s way.</source>
        <translation>同じファイルを共有しているため、お互いの邪魔をしています。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s Visual C++ runtime is missing or too old</source>
        <translation>Microsoft の Visual C++ ランタイムがないか、古すぎます</translation>
    </message>
    <message>
        <source>The framework needs it in order to load.</source>
        <translation>フレームワークの読み込みに必要です。</translation>
    </message>
    <message>
        <source>Install it from https://aka.ms/vs/17/release/vc_redist.x64.exe. In a conda environment, also update vs2015_runtime. Do not download single DLLs from websites.</source>
        <translation>https://aka.ms/vs/17/release/vc_redist.x64.exe からインストールしてください。conda 環境では vs2015_runtime も更新してください。Web サイトから DLL を単体でダウンロードしないでください。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s Visual C++ runtime is probably missing or too old</source>
        <translation>おそらく Microsoft の Visual C++ ランタイムがないか、古すぎます</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s assembler ptxas is too old</source>
        <translation>NVIDIA のアセンブラー ptxas が古すぎます</translation>
    </message>
    <message>
        <source>Install a current nvcc package in the environment, and take old CUDA folders out of PATH.</source>
        <translation>新しい nvcc のパッケージを環境にインストールし、古い CUDA のフォルダーを PATH から外してください。</translation>
    </message>
    <message>
        <source>The framework lets the driver compile instead, which is slower and can fail.</source>
        <translation>フレームワークは代わりにドライバーにコンパイルさせますが、遅くなり、失敗することもあります。</translation>
    </message>
    <message>
        <source>The build tool %1 was not found</source>
        <translation>ビルドツール %1 が見つかりませんでした</translation>
    </message>
    <message>
        <source>This program compiles GPU code on your computer and needs the tools for that.</source>
        <translation>このプログラムはパソコン上で GPU コードをコンパイルするため、そのためのツールが必要です。</translation>
    </message>
    <message>
        <source>The CUDA toolkit does not match the framework</source>
        <translation>CUDA ツールキットがフレームワークに合っていません</translation>
    </message>
    <message>
        <source>Use a ready-made package, or install that toolkit and point CUDA_HOME at it. Do not remove the version check.</source>
        <translation>ビルド済みのパッケージを使うか、そのツールキットをインストールして場所を CUDA_HOME に設定してください。バージョンのチェックは外さないでください。</translation>
    </message>
    <message>
        <source>No working C++ compiler was found</source>
        <translation>動作する C++ コンパイラが見つかりませんでした</translation>
    </message>
    <message>
        <source>A package has to be compiled here, and the compiler or its headers are missing.</source>
        <translation>ここでコンパイルが必要なパッケージがありますが、コンパイラかそのヘッダーがありません。</translation>
    </message>
    <message>
        <source>Use a ready-made package if there is one. Otherwise install Microsoft&apos;s C++ Build Tools on Windows, or g++ and Python&apos;s development files on Linux.</source>
        <translation>ビルド済みのパッケージがあれば、それを使ってください。なければ、Windows では Microsoft の C++ Build Tools を、Linux では g++ と Python の開発用ファイルをインストールしてください。</translation>
    </message>
    <message>
        <source>The C++ compiler&apos;s version does not suit this build</source>
        <translation>C++ コンパイラのバージョンがこのビルドに合いません</translation>
    </message>
    <message>
        <source>Each CUDA toolkit and framework works with a limited range of compilers.</source>
        <translation>CUDA ツールキットもフレームワークも、使えるコンパイラの範囲が決まっています。</translation>
    </message>
    <message>
        <source>Use a ready-made package, or a compiler and a toolkit that support each other. Do not pass -allow-unsupported-compiler, which risks wrong results.</source>
        <translation>ビルド済みのパッケージを使うか、お互いに対応しているコンパイラとツールキットを使ってください。計算結果が誤るおそれがあるので、-allow-unsupported-compiler は指定しないでください。</translation>
    </message>
    <message>
        <source>An extension was built for a different build of the framework</source>
        <translation>拡張機能が、フレームワークの別のビルド向けに作られています</translation>
    </message>
    <message>
        <source>Install the extension&apos;s build for your framework version, or rebuild it with --no-cache-dir and --no-build-isolation. Changing the system&apos;s CUDA does not help.</source>
        <translation>お使いのフレームワークのバージョンに合う拡張機能のビルドをインストールするか、--no-cache-dir と --no-build-isolation を付けてビルドし直してください。システムの CUDA を変えても解決しません。</translation>
    </message>
    <message>
        <source>An extension was probably built for a different build of the framework</source>
        <translation>おそらく拡張機能が、フレームワークの別のビルド向けに作られています</translation>
    </message>
    <message>
        <source>Its compiled part could not be loaded.</source>
        <translation>コンパイル済みの部分を読み込めませんでした。</translation>
    </message>
    <message>
        <source>This %1 was built without CUDA</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation>この %1 は CUDA なしでビルドされています</translation>
    </message>
    <message>
        <source>This %1 was probably built without CUDA</source>
        <translation>この %1 は、おそらく CUDA なしでビルドされています</translation>
    </message>
    <message>
        <source>%1 does not match the packages that it works with</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 が、一緒に使うパッケージと合っていません</translation>
    </message>
    <message>
        <source>These packages fit together only in certain versions.</source>
        <translation>これらのパッケージは、特定のバージョン同士でしか組み合わせられません。</translation>
    </message>
    <message>
        <source>Install a matching set in one command, from one source. Do not upgrade just one of them.</source>
        <translation>合うセットを、1 つの入手先から 1 つのコマンドでインストールしてください。どれか 1 つだけをアップグレードしないでください。</translation>
    </message>
    <message>
        <source>Some packages are probably out of step</source>
        <translation>おそらく一部のパッケージのバージョンがそろっていません</translation>
    </message>
    <message>
        <source>One of them expects a different version of another.</source>
        <translation>あるパッケージが、ほかのパッケージの別のバージョンを前提にしています。</translation>
    </message>
    <message>
        <source>Install the versions that the project names, in one command and in a new environment. Do not upgrade just one of them.</source>
        <translation>プロジェクトが指定するバージョンを、新しい環境に 1 つのコマンドでインストールしてください。どれか 1 つだけをアップグレードしないでください。</translation>
    </message>
    <message>
        <source>The requested package versions do not fit together</source>
        <translation>指定されたパッケージのバージョン同士が合いません</translation>
    </message>
    <message>
        <source>No set of versions meets all the requirements.</source>
        <translation>すべての要件を満たすバージョンの組み合わせがありません。</translation>
    </message>
    <message>
        <source>NumPy is too new for one of the packages</source>
        <translation>あるパッケージに対して NumPy が新しすぎます</translation>
    </message>
    <message>
        <source>That package was made for an earlier NumPy.</source>
        <translation>そのパッケージは、以前の NumPy 向けに作られています。</translation>
    </message>
    <message>
        <source>Upgrade the package that the traceback names. Go back to an earlier NumPy only if that is impossible. Do not edit installed files.</source>
        <translation>トレースバックに出ているパッケージをアップグレードしてください。それができないときにだけ、NumPy を以前のものに戻してください。インストール済みのファイルは編集しないでください。</translation>
    </message>
    <message>
        <source>NumPy is too old for one of the packages</source>
        <translation>あるパッケージに対して NumPy が古すぎます</translation>
    </message>
    <message>
        <source>That package, or a saved file, was made with a later NumPy.</source>
        <translation>そのパッケージか保存済みのファイルが、より新しい NumPy で作られています。</translation>
    </message>
    <message>
        <source>NumPy does not fit one of the packages</source>
        <translation>あるパッケージに NumPy が合っていません</translation>
    </message>
    <message>
        <source>That package was made for a different version of NumPy.</source>
        <translation>そのパッケージは、別のバージョンの NumPy 向けに作られています。</translation>
    </message>
    <message>
        <source>This release of %1 has a known fault</source>
        <translation>%1 のこのリリースには既知の不具合があります</translation>
    </message>
    <message>
        <source>The fault is in the package itself, not in your computer.</source>
        <translation>不具合はパソコンではなく、パッケージ自体にあります。</translation>
    </message>
    <message>
        <source>Install a later official release. Do not download single DLLs from websites.</source>
        <translation>より新しい公式リリースをインストールしてください。Web サイトから DLL を単体でダウンロードしないでください。</translation>
    </message>
    <message>
        <source>This release of %1 probably has a known fault</source>
        <translation>%1 のこのリリースには、おそらく既知の不具合があります</translation>
    </message>
    <message>
        <source>Some releases lack a file that they need on Windows.</source>
        <translation>一部のリリースには、Windows で必要なファイルが入っていません。</translation>
    </message>
    <message>
        <source>Windows has blocked a file of this package</source>
        <translation>Windows がこのパッケージのファイルをブロックしました</translation>
    </message>
    <message>
        <source>Smart App Control or a company policy refuses files that are not signed.</source>
        <translation>スマート アプリ コントロールまたは会社のポリシーが、署名のないファイルを拒否しています。</translation>
    </message>
    <message>
        <source>Use the package inside WSL2, or ask your IT to allow it. Turning off Smart App Control also works, but lowers your protection. Reinstalling does not help.</source>
        <translation>WSL2 の中でパッケージを使うか、IT 部門に許可を依頼してください。スマート アプリ コントロールをオフにしても動きますが、保護が弱くなります。再インストールしても解決しません。</translation>
    </message>
    <message>
        <source>An installed package seems to be damaged</source>
        <translation>インストール済みのパッケージが壊れているようです</translation>
    </message>
    <message>
        <source>Some of its files are missing, cut short or made for another kind of computer.</source>
        <translation>一部のファイルが見つからないか、途中で切れているか、別の種類のパソコン向けです。</translation>
    </message>
    <message>
        <source>Uninstall it, then install it again with --no-cache-dir.</source>
        <translation>アンインストールしてから、--no-cache-dir を付けてインストールし直してください。</translation>
    </message>
    <message>
        <source>The package does not support this Python</source>
        <translation>パッケージがこの Python に対応していません</translation>
    </message>
    <message>
        <source>It has no build for this version or kind of Python.</source>
        <translation>このバージョンまたは種類の Python 用のビルドがありません。</translation>
    </message>
    <message>
        <source>Make an environment with a 64-bit Python of a version that the package lists. The newest Python is often too new.</source>
        <translation>パッケージが対応しているバージョンの 64 ビット版 Python で環境を作ってください。最新の Python では新しすぎることがよくあります。</translation>
    </message>
    <message>
        <source>The package probably has no build for this Python</source>
        <translation>おそらく、パッケージにこの Python 用のビルドがありません</translation>
    </message>
    <message>
        <source>The installer found no file that fits this Python and this system.</source>
        <translation>インストーラーは、この Python とシステムに合うファイルを見つけられませんでした。</translation>
    </message>
    <message>
        <source>That build is not offered where the installer looked</source>
        <translation>インストーラーが探した場所では、そのビルドは提供されていません</translation>
    </message>
    <message>
        <source>It may come only from the framework&apos;s own site or channel, or only for other systems.</source>
        <translation>フレームワーク公式のサイトやチャンネルにしかないか、ほかのシステム用しかない可能性があります。</translation>
    </message>
    <message>
        <source>The command points to a Python that is not there</source>
        <translation>コマンドが存在しない Python を指しています</translation>
    </message>
    <message>
        <source>That Python was removed or never installed, or the environment was moved or copied.</source>
        <translation>その Python は削除されたか未インストールです。あるいは環境が移動またはコピーされました。</translation>
    </message>
    <message>
        <source>This pip is probably too old for the index</source>
        <translation>この pip はインデックスに対して古すぎる可能性があります</translation>
    </message>
    <message>
        <source>It refused a package because its name is spelled in two ways.</source>
        <translation>名前の表記が 2 通りあるため、パッケージを拒否しました。</translation>
    </message>
    <message>
        <source>Run “python -m pip install --upgrade pip”, then install again.</source>
        <translation>「python -m pip install --upgrade pip」を実行してから、もう一度インストールしてください。</translation>
    </message>
    <message>
        <source>conda is waiting for you to accept a channel&apos;s terms</source>
        <translation>conda はチャンネルの利用規約への同意を待っています</translation>
    </message>
    <message>
        <source>Anaconda&apos;s own channels have terms of service, and conda could not ask about them.</source>
        <translation>Anaconda のチャンネルには利用規約がありますが、conda は同意を確認できませんでした。</translation>
    </message>
    <message>
        <source>The Python that ran does not have %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>実行された Python に %1 が入っていません</translation>
    </message>
    <message>
        <source>The package is not installed, or it went into a different Python.</source>
        <translation>パッケージがインストールされていないか、別の Python に入っています。</translation>
    </message>
    <message>
        <source>The package could not find PyTorch while it was being built</source>
        <translation>パッケージのビルド中に PyTorch が見つかりませんでした</translation>
    </message>
    <message>
        <source>The installer builds packages in a separate, empty environment.</source>
        <translation>インストーラーは、別の空の環境でパッケージをビルドします。</translation>
    </message>
    <message>
        <source>Install PyTorch first, then install this package with --no-build-isolation.</source>
        <translation>先に PyTorch をインストールしてから、--no-build-isolation を付けてこのパッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>This Python belongs to the system</source>
        <translation>この Python はシステムのものです</translation>
    </message>
    <message>
        <source>The system does not let pip change it.</source>
        <translation>システムが pip による変更を許可していません。</translation>
    </message>
    <message>
        <source>Make a virtual environment and install there. Do not use sudo or --break-system-packages.</source>
        <translation>仮想環境を作って、そこにインストールしてください。sudo や --break-system-packages は使わないでください。</translation>
    </message>
    <message>
        <source>Its makers offer this release with CUDA only for Linux.</source>
        <translation>開発元は、このリリースの CUDA 対応版を Linux 向けにしか提供していません。</translation>
    </message>
    <message>
        <source>Use it inside WSL2. Other versions of CUDA, cuDNN or Python do not help.</source>
        <translation>WSL2 の中で使ってください。CUDA、cuDNN、Python のバージョンを変えても解決しません。</translation>
    </message>
    <message>
        <source>Releases after 2.10 come with CUDA only for Linux.</source>
        <translation>2.10 より後のリリースが CUDA に対応しているのは Linux だけです。</translation>
    </message>
    <message>
        <source>Use another computer, or a build made without them. Reinstalling does not help.</source>
        <translation>別のパソコンか、それらの命令を使わないビルドを使ってください。再インストールしても解決しません。</translation>
    </message>
    <message>
        <source>The system&apos;s libraries are too old for this build</source>
        <translation>このビルドを使うにはシステムのライブラリが古すぎます</translation>
    </message>
    <message>
        <source>The package needs a later glibc or C++ library than the one that it found.</source>
        <translation>パッケージには、見つかったものより新しい glibc または C++ ライブラリが必要です。</translation>
    </message>
    <message>
        <source>Use a newer system, a container or an earlier release of the package. In a conda environment, update libstdcxx-ng. Do not replace glibc by hand.</source>
        <translation>新しいシステム、コンテナー、またはパッケージの以前のリリースを使ってください。conda 環境では libstdcxx-ng を更新してください。glibc を手動で置き換えないでください。</translation>
    </message>
    <message>
        <source>WSL2 is not ready on this computer</source>
        <translation>このパソコンでは WSL2 の準備ができていません</translation>
    </message>
    <message>
        <source>A Windows feature, an update or the firmware&apos;s virtualization setting is missing.</source>
        <translation>Windows の機能、更新プログラム、ファームウェアの仮想化設定のいずれかが足りません。</translation>
    </message>
    <message>
        <source>Run “wsl --install” and “wsl --update”, turn on virtualization in the firmware, and restart the computer.</source>
        <translation>「wsl --install」と「wsl --update」を実行し、ファームウェアで仮想化を有効にして、パソコンを再起動してください。</translation>
    </message>
    <message>
        <source>In Windows, run “wsl --set-version” with the name of the distribution and 2. Do not install a Linux driver inside WSL.</source>
        <translation>Windows で、「wsl --set-version」にディストリビューションの名前と 2 を付けて実行してください。WSL 内には Linux 用のドライバーをインストールしないでください。</translation>
    </message>
    <message>
        <source>Linux is not using the driver that Windows provides</source>
        <translation>Linux が、Windows の提供するドライバーを使っていません</translation>
    </message>
    <message>
        <source>Remove NVIDIA driver packages from Linux, update the Windows driver and run “wsl --shutdown”. Do not install a Linux driver inside WSL.</source>
        <translation>Linux から NVIDIA ドライバーのパッケージを削除し、Windows のドライバーを更新して、「wsl --shutdown」を実行してください。WSL 内には Linux 用のドライバーをインストールしないでください。</translation>
    </message>
    <message>
        <source>A file&apos;s path is too long for Windows</source>
        <translation>ファイルのパスが Windows には長すぎます</translation>
    </message>
    <message>
        <source>Windows allows about 260 characters unless long paths are turned on.</source>
        <translation>長いパスを有効にしない限り、Windows で使えるのは約 260 文字までです。</translation>
    </message>
    <message>
        <source>Move the environment to a short folder such as C:\ml, or turn on long paths in Windows, then install again.</source>
        <translation>環境を C:\ml のような短いフォルダーに移すか、Windows で長いパスを有効にしてから、もう一度インストールしてください。</translation>
    </message>
    <message>
        <source>A disk is full</source>
        <translation>ディスクがいっぱいです</translation>
    </message>
    <message>
        <source>Free some space, or point TMPDIR (TEMP on Windows) at a larger disk, then try again.</source>
        <translation>空き容量を増やすか、TMPDIR (Windows では TEMP) をもっと大きなディスクに設定して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>A download could not get through</source>
        <translation>ダウンロードできませんでした</translation>
    </message>
    <message>
        <source>The connection failed, so a package can look as if it did not exist.</source>
        <translation>接続に失敗したため、パッケージが存在しないように見えることがあります。</translation>
    </message>
    <message>
        <source>The secure connection was not trusted</source>
        <translation>セキュリティで保護された接続が信頼されませんでした</translation>
    </message>
    <message>
        <source>A company proxy or a virus scanner may be answering with its own certificate.</source>
        <translation>会社のプロキシやウイルス対策ソフトが、独自の証明書で応答している可能性があります。</translation>
    </message>
    <message>
        <source>Give the installer your organisation&apos;s certificate, and check the computer&apos;s clock. Do not turn off certificate checks.</source>
        <translation>インストーラーに組織の証明書を設定し、パソコンの時計も確認してください。証明書のチェックはオフにしないでください。</translation>
    </message>
    <message>
        <source>A downloaded file is not the expected one</source>
        <translation>ダウンロードしたファイルが想定のものと違います</translation>
    </message>
    <message>
        <source>It was cut short or changed on the way.</source>
        <translation>途中で切れたか、通信の途中で書き換えられました。</translation>
    </message>
    <message>
        <source>Clear the installer&apos;s cache and download it again. Do not turn off the check.</source>
        <translation>インストーラーのキャッシュを消去して、ダウンロードし直してください。チェックはオフにしないでください。</translation>
    </message>
    <message>
        <source>The installer may not write to that folder</source>
        <translation>インストーラーにそのフォルダーへの書き込み権限がありません</translation>
    </message>
    <message>
        <source>The folder belongs to the system or to another user, or a file in it is in use.</source>
        <translation>システムか別のユーザーのフォルダーであるか、中のファイルが使用中です。</translation>
    </message>
    <message>
        <source>Close running Python programs, and install into an environment in a folder of your own. Do not use sudo.</source>
        <translation>実行中の Python プログラムを閉じ、ご自身のフォルダーにある環境にインストールしてください。sudo は使わないでください。</translation>
    </message>
    <message>
        <source>Another program is using the environment&apos;s files</source>
        <translation>別のプログラムが環境のファイルを使用中です</translation>
    </message>
    <message>
        <source>They cannot be replaced while they are open.</source>
        <translation>開かれている間は置き換えられません。</translation>
    </message>
    <message>
        <source>Close notebooks, editors and other installers that use it, then try again.</source>
        <translation>この環境を使っているノートブック、エディター、ほかのインストーラーを閉じて、もう一度お試しください。</translation>
    </message>
    <message>
        <source>This is an error in your program, not in your set-up</source>
        <translation>これはセットアップではなく、プログラムのエラーです</translation>
    </message>
    <message>
        <source>An operation was given data of a shape or type that it cannot take.</source>
        <translation>演算に、扱えない形状や型のデータが渡されました。</translation>
    </message>
    <message>
        <source>The last error is about the program&apos;s own code, settings or data.</source>
        <translation>最後のエラーは、プログラム自体のコード、設定、またはデータに関するものです。</translation>
    </message>
    <message>
        <source>Read that error and the last line of your own code above it. Reinstalling does not help.</source>
        <translation>そのエラーと、その上に出ているご自身のコードの最後の行を確認してください。再インストールしても解決しません。</translation>
    </message>
    <message>
        <source>These lines look alarming but are harmless</source>
        <translation>心配になる表示ですが、問題はありません</translation>
    </message>
    <message>
        <source>Working set-ups print them too.</source>
        <translation>正しく動いている場合にも表示されます。</translation>
    </message>
    <message>
        <source>Ignore them. Do not install or downgrade anything to silence them.</source>
        <translation>無視してかまいません。表示を消すために何かをインストールしたり、ダウングレードしたりしないでください。</translation>
    </message>
    <message>
        <source>An optional speed-up is not in use</source>
        <translation>任意の高速化機能が使われていません</translation>
    </message>
    <message>
        <source>The program works without it.</source>
        <translation>なくてもプログラムは動きます。</translation>
    </message>
    <message>
        <source>Ignore these lines unless you need that feature.</source>
        <translation>その機能が必要でなければ、これらの行は無視してかまいません。</translation>
    </message>
    <message>
        <source>%1 %2 for CUDA %3 now runs here</source>
        <extracomment>%1: a framework; %2: a version; %3: a CUDA version</extracomment>
        <translation>CUDA %3 用の %1 %2 がここで動くようになりました</translation>
    </message>
    <message>
        <source>%1 has slowed to %2% of its earlier speed</source>
        <extracomment>%1: a framework or a GPU&apos;s name; %2%: a percentage</extracomment>
        <translation>%1 の速度が以前の %2% に落ちました</translation>
    </message>
    <message>
        <source>Check this computer to see why.</source>
        <translation>このパソコンをチェックして、理由を確かめてください。</translation>
    </message>
    <message>
        <source>“%1” no longer has a framework</source>
        <translation>「%1」からフレームワークがなくなりました</translation>
    </message>
    <message>
        <source>It had one when it last worked.</source>
        <translation>最後に動いたときには入っていました。</translation>
    </message>
    <message>
        <source>If you did not remove it yourself, set it up again.</source>
        <translation>ご自身で削除したのでなければ、もう一度セットアップしてください。</translation>
    </message>
    <message>
        <source>Some environments were not tested</source>
        <translation>一部の環境はテストしませんでした</translation>
    </message>
    <message>
        <source>A test runs an environment&apos;s own programs, so Gearcheck tests only those that you have installed into or tested. The others are judged from their files.</source>
        <translation>テストでは環境内のプログラムを実行するため、インストール先にしたことがある環境か、テストしたことがある環境だけをテストします。ほかの環境はファイルから判断します。</translation>
    </message>
    <message>
        <source>To include one that you trust, test it once: on the dashboard, or with “gearcheck-cli test --env FOLDER”.</source>
        <translation>信頼できる環境を対象に含めるには、ダッシュボードか「gearcheck-cli test --env FOLDER」で一度テストしてください。</translation>
    </message>
    <message>
        <source>Gearcheck could not note that you tested “%1”</source>
        <translation>「%1」をテストしたことを記録できませんでした</translation>
    </message>
    <message>
        <source>A later re-check may leave it out.</source>
        <translation>今後の再チェックで、この環境が対象から外れることがあります。</translation>
    </message>
    <message>
        <source>Make room on the disk, or allow writing to the folder that the evidence names.</source>
        <translation>ディスクの空きを増やすか、「根拠」に示されたフォルダーへの書き込みを許可してください。</translation>
    </message>
    <message>
        <source>A damaged record was set aside</source>
        <translation>壊れた記録を取り分けました</translation>
    </message>
    <message>
        <source>The rest of the history has opened.</source>
        <translation>履歴の残りは開けました。</translation>
    </message>
    <message>
        <source>Nothing is needed. The evidence names the file, which you may delete.</source>
        <translation>何もする必要はありません。「根拠」に示されたファイルは削除してかまいません。</translation>
    </message>
    <message>
        <source>Some records were written by a newer Gearcheck</source>
        <translation>一部の記録は、より新しい Gearcheck で作成されています</translation>
    </message>
    <message>
        <source>They are left as they are, and not compared.</source>
        <translation>そのまま残しますが、比較には使いません。</translation>
    </message>
    <message>
        <source>Update Gearcheck to see them.</source>
        <translation>表示するには Gearcheck を更新してください。</translation>
    </message>
    <message>
        <source>Some records cannot be read</source>
        <translation>一部の記録を読み取れません</translation>
    </message>
    <message>
        <source>Check that you may read the files that the evidence names.</source>
        <translation>「根拠」に示されたファイルの読み取り権限があることを確認してください。</translation>
    </message>
    <message>
        <source>This result could not be added to the history</source>
        <translation>この結果を履歴に追加できませんでした</translation>
    </message>
    <message>
        <source>A later re-check cannot compare with it.</source>
        <translation>今後の再チェックで、この結果とは比べられません。</translation>
    </message>
    <message>
        <source>This change replaces files that you have edited</source>
        <translation>この変更で、ご自身が編集したファイルが置き換えられます</translation>
    </message>
    <message>
        <source>They differ from what their packages installed: %1.</source>
        <translation>次のファイルは、パッケージがインストールした内容と異なります: %1。</translation>
    </message>
    <message>
        <source>Gearcheck keeps a copy of each in the environment&apos;s folder “%2”.</source>
        <translation>それぞれのコピーを、環境内のフォルダー「%2」に保管します。</translation>
    </message>
    <message>
        <source>The set&apos;s build of %1 replaces one from a file or URL</source>
        <translation>ファイルまたは URL から入手した %1 のビルドを、セットのビルドで置き換えます</translation>
    </message>
    <message>
        <source>The evidence says where the installed one came from.</source>
        <translation>インストール済みのビルドの入手先は「根拠」にあります。</translation>
    </message>
    <message>
        <source>Choose a new environment to leave this one as it is.</source>
        <translation>この環境をそのまま残すには、新しい環境を選んでください。</translation>
    </message>
    <message>
        <source>The folder of packages %1 does not exist</source>
        <translation>パッケージのフォルダー %1 がありません</translation>
    </message>
    <message>
        <source>A find-links setting names it. Gearcheck passes it over, as pip does.</source>
        <translation>find-links の設定で指定されています。Gearcheck は pip と同じく、このフォルダーを無視します。</translation>
    </message>
    <message>
        <source>If packages should come from there, stop and connect its drive.</source>
        <translation>そこからパッケージを入手する必要がある場合は、中止してそのドライブを接続してください。</translation>
    </message>
    <message>
        <source>The lock has files from %1</source>
        <translation>ロックファイルに %1 のファイルが含まれています</translation>
    </message>
    <message>
        <source>Go on only if you may use those hosts.</source>
        <translation>それらのホストを使ってよい場合にだけ進んでください。</translation>
    </message>
    <message>
        <source>conda&apos;s packages join without their link scripts</source>
        <translation>conda のパッケージは、リンクスクリプトを実行せずに追加されます</translation>
    </message>
    <message>
        <source>Few packages have one. What such a script does could not be undone.</source>
        <translation>このスクリプトを持つパッケージはわずかです。スクリプトが行った処理は元に戻せません。</translation>
    </message>
    <message>
        <source>If one of them does not work, install it again with conda.</source>
        <translation>動かないパッケージがあれば、conda でインストールし直してください。</translation>
    </message>
    <message>
        <source>Gearcheck cannot add to its list of environments</source>
        <translation>Gearcheck の環境一覧に追加できません</translation>
    </message>
    <message>
        <source>The install will work, but later checks may not find this environment.</source>
        <translation>インストールはできますが、今後のチェックでこの環境が見つからないことがあります。</translation>
    </message>
    <message>
        <source>Correct or delete the file that the evidence names.</source>
        <translation>「根拠」に示されたファイルを直すか、削除してください。</translation>
    </message>
    <message>
        <source>These are fetched last, with what they need: %1</source>
        <translation>次のものは、必要なものと一緒に最後に取得します: %1</translation>
    </message>
    <message>
        <source>Their packages and sizes are not in the list, and no checksum vouches for them.</source>
        <translation>これらのパッケージとサイズは一覧になく、チェックサムによる確認もできません。</translation>
    </message>
    <message>
        <source>Go on only if you trust them.</source>
        <translation>信頼できる場合にだけ進んでください。</translation>
    </message>
    <message>
        <source>The index gives no checksum for %1</source>
        <translation>インデックスに %1 のチェックサムがありません</translation>
    </message>
    <message>
        <source>Gearcheck cannot tell whether these files are the ones that their makers published. It notes the checksums that it sees in the lock.</source>
        <translation>これらのファイルが開発元の公開したものかどうか、Gearcheck には判断できません。実際のチェックサムをロックファイルに記録します。</translation>
    </message>
    <message>
        <source>Go on only if you trust this source and your connection to it.</source>
        <translation>この入手先と、そこへの接続を信頼できる場合にだけ進んでください。</translation>
    </message>
    <message>
        <source>conda&apos;s %1 stays at %2</source>
        <extracomment>%1: a package; %2: its version</extracomment>
        <translation>conda の %1 は %2 のままです</translation>
    </message>
    <message>
        <source>The set was resolved with %3, but a wheel does not replace what conda installed.</source>
        <extracomment>%3: another version of the package</extracomment>
        <translation>セットは %3 を前提に組まれていますが、conda がインストールしたものを wheel で置き換えることはしません。</translation>
    </message>
    <message>
        <source>Choose a new venv to get exactly the set.</source>
        <translation>セットのとおりにするには、新しい venv を選んでください。</translation>
    </message>
    <message>
        <source>Smart App Control may block this set</source>
        <translation>スマート アプリ コントロールがこのセットをブロックする可能性があります</translation>
    </message>
    <message>
        <source>It is on, and refuses files that are neither signed nor known to Microsoft. Python and many packages are not signed.</source>
        <translation>この機能がオンになっており、署名がなく Microsoft にも知られていないファイルを拒否します。Python や多くのパッケージには署名がありません。</translation>
    </message>
    <message>
        <source>You can go on; the test afterwards shows whether it does. Inside WSL2 it blocks nothing.</source>
        <translation>このまま続行できます。ブロックされるかどうかは、後のテストでわかります。WSL2 の中では何もブロックされません。</translation>
    </message>
    <message>
        <source>This folder is in OneDrive</source>
        <translation>このフォルダーは OneDrive の中にあります</translation>
    </message>
    <message>
        <source>OneDrive uploads an environment&apos;s thousands of files, and locks them meanwhile. That can stop an install.</source>
        <translation>OneDrive は環境の何千ものファイルをアップロードし、その間ロックします。そのためインストールが止まることがあります。</translation>
    </message>
    <message>
        <source>Choose a folder outside OneDrive.</source>
        <translation>OneDrive の外のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Some files of PyTorch %1 will lie too deep for Windows</source>
        <translation>PyTorch %1 の一部のファイルは、Windows で扱うには階層が深くなりすぎます</translation>
    </message>
    <message>
        <source>Programs cannot open a path of more than 259 characters.</source>
        <translation>プログラムは 259 文字を超えるパスを開けません。</translation>
    </message>
    <message>
        <source>Choose a folder whose path has at most %2 characters, or turn on long paths in Windows.</source>
        <translation>パスが %2 文字以内のフォルダーを選ぶか、Windows で長いパスを有効にしてください。</translation>
    </message>
    <message>
        <source>The index does not have %1</source>
        <translation>インデックスに %1 がありません</translation>
    </message>
    <message>
        <source>Gearcheck has gone on to the next set that fits: %2.</source>
        <translation>Gearcheck は、条件に合う次のセットに切り替えました: %2。</translation>
    </message>
    <message>
        <source>If you need the first one, try again later or use another mirror.</source>
        <translation>最初のセットが必要な場合は、後でもう一度試すか、別のミラーを使ってください。</translation>
    </message>
    <message>
        <source>No build of %1 runs on the %2</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation>%2 で動く %1 のビルドはありません</translation>
    </message>
    <message>
        <source>The driver is too old for %1</source>
        <translation>%1 を使うにはドライバーが古すぎます</translation>
    </message>
    <message>
        <source>Builds that run on the %2 need driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation>%2 で動くビルドにはドライバー %3 以降が必要ですが、このパソコンのものは %4 です。</translation>
    </message>
    <message>
        <source>No build of %1 for this computer runs on Python %2</source>
        <extracomment>%1: a framework or package; %2: a Python version</extracomment>
        <translation>このパソコン向けの %1 には、Python %2 で動くビルドがありません</translation>
    </message>
    <message>
        <source>The newest one that fits needs Python %3 to %4.</source>
        <translation>条件に合う最新のビルドには Python %3～%4 が必要です。</translation>
    </message>
    <message>
        <source>Use a new environment, and let Gearcheck choose its Python.</source>
        <translation>新しい環境を使い、Python の選択は Gearcheck に任せてください。</translation>
    </message>
    <message>
        <source>This system is too old for %1</source>
        <translation>%1 を使うにはシステムが古すぎます</translation>
    </message>
    <message>
        <source>The builds that match need glibc %2, and this system has %3.</source>
        <translation>条件に合うビルドには glibc %2 が必要ですが、このシステムのものは %3 です。</translation>
    </message>
    <message>
        <source>Ask for an older release, or upgrade the system.</source>
        <translation>古いリリースを指定するか、システムをアップグレードしてください。</translation>
    </message>
    <message>
        <source>Gearcheck knows no build of %1 for this system</source>
        <translation>このシステム向けの %1 のビルドは Gearcheck に登録されていません</translation>
    </message>
    <message>
        <source>Its catalog of %2 has none that matches, which does not mean that none exists.</source>
        <extracomment>%2: a date</extracomment>
        <translation>%2 版のカタログには該当するものがありません。ただし、存在しないとは限りません。</translation>
    </message>
    <message>
        <source>Leave out the version to get the newest release that runs here.</source>
        <translation>バージョン指定を外すと、ここで動く最新のリリースが選ばれます。</translation>
    </message>
    <message>
        <source>Its catalog covers x86-64 computers only.</source>
        <translation>カタログの対象は x86-64 のパソコンだけです。</translation>
    </message>
    <message>
        <source>This build does not run on the %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>このビルドは %1 では動きません</translation>
    </message>
    <message>
        <source>Ask for %3, the nearest release that runs.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation>動作する最も近いリリースの %3 を指定してください。</translation>
    </message>
    <message>
        <source>%1 is known to fail on the %2</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation>%1 は %2 で失敗することがわかっています</translation>
    </message>
    <message>
        <source>Gearcheck does not know the %1 yet</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 はまだ Gearcheck に登録されていません</translation>
    </message>
    <message>
        <source>Load a newer catalog, or update Gearcheck.</source>
        <translation>新しいカタログを読み込むか、Gearcheck を更新してください。</translation>
    </message>
    <message>
        <source>This release of %1 has no build for Windows</source>
        <translation>%1 のこのリリースには Windows 用のビルドがありません</translation>
    </message>
    <message>
        <source>Its makers publish it for Linux only.</source>
        <translation>開発元は Linux 向けにのみ公開しています。</translation>
    </message>
    <message>
        <source>Leave out its version, or set it up in WSL2.</source>
        <translation>バージョン指定を外すか、WSL2 にセットアップしてください。</translation>
    </message>
    <message>
        <source>Gearcheck knows no Python that fits %1</source>
        <translation>%1 に合う Python は Gearcheck に登録されていません</translation>
    </message>
    <message>
        <source>It sets up Python 3.6 and later.</source>
        <translation>セットアップできるのは Python 3.6 以降です。</translation>
    </message>
    <message>
        <source>Name a Python version yourself.</source>
        <translation>Python のバージョンをご自身で指定してください。</translation>
    </message>
    <message>
        <source>No set has all of %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>%1 をすべて含むセットはありません</translation>
    </message>
    <message>
        <source>Leave out the versions, or one of the packages.</source>
        <translation>バージョン指定を外すか、パッケージを 1 つ外してください。</translation>
    </message>
    <message>
        <source>These cannot share one environment: %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>次のものは同じ環境に入れられません: %1</translation>
    </message>
    <message>
        <source>No releases that run here agree on one CUDA, cuDNN, NumPy and Python.</source>
        <translation>ここで動くリリースの中に、CUDA、cuDNN、NumPy、Python がそろう組み合わせがありません。</translation>
    </message>
    <message>
        <source>Use WSL2, or choose one of the other routes.</source>
        <translation>WSL2 を使うか、ほかの方法を選んでください。</translation>
    </message>
    <message>
        <source>The %1 may not work in WSL2</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 は WSL2 では動かないかもしれません</translation>
    </message>
    <message>
        <source>%1 %2 is not in the catalog</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation>%1 %2 はカタログにありません</translation>
    </message>
    <message>
        <source>Gearcheck takes it to need what %3 needs.</source>
        <extracomment>%3: a version</extracomment>
        <translation>必要なものは %3 と同じとみなします。</translation>
    </message>
    <message>
        <source>Run the test after the install.</source>
        <translation>インストール後にテストを実行してください。</translation>
    </message>
    <message>
        <source>%1 %2 is newer than the catalog</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation>%1 %2 はカタログより新しいリリースです</translation>
    </message>
    <message>
        <source>Gearcheck takes it to need what %3 needs, and cannot tell that it runs here.</source>
        <extracomment>%3: a version</extracomment>
        <translation>Gearcheck は必要な条件が %3 と同じだとみなしますが、ここで動くかどうかは判断できません。</translation>
    </message>
    <message>
        <source>%1 %2 would be replaced by the older %3</source>
        <extracomment>%1: a framework or package; %2, %3: versions</extracomment>
        <translation>%1 %2 は、より古い %3 に置き換えられます</translation>
    </message>
    <message>
        <source>By its files, or by the needs of the newest release in the catalog, it does not fit this machine or this set.</source>
        <translation>そのファイル、またはカタログにある最新リリースの条件から判断すると、このパソコンまたはこのセットに合いません。</translation>
    </message>
    <message>
        <source>To keep it, choose a new environment.</source>
        <translation>残しておくには、新しい環境を選んでください。</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <extracomment>%1: a package; %2: a program</extracomment>
        <translation>%1 には %2 が必要です</translation>
    </message>
    <message>
        <source>No wheel brings it, and the install does not add it.</source>
        <translation>どの wheel にも含まれておらず、このインストールでも追加されません。</translation>
    </message>
    <message>
        <source>Install %2 with its shared libraries, from your system&apos;s packages or from conda-forge.</source>
        <extracomment>%2: a program</extracomment>
        <translation>システムのパッケージか conda-forge から、%2 を共有ライブラリと一緒にインストールしてください。</translation>
    </message>
    <message>
        <source>Run your program after the install.</source>
        <translation>インストール後に、お使いのプログラムを実行してみてください。</translation>
    </message>
    <message>
        <source>Gearcheck cannot add an nvcc for CUDA %1</source>
        <translation>CUDA %1 用の nvcc は追加できません</translation>
    </message>
    <message>
        <source>conda-forge has NVIDIA&apos;s compiler from CUDA 12 on only.</source>
        <translation>conda-forge にある NVIDIA のコンパイラは CUDA 12 以降のものだけです。</translation>
    </message>
    <message>
        <source>Install the CUDA %1 toolkit from NVIDIA, and point CUDA_HOME at it.</source>
        <translation>NVIDIA から CUDA %1 ツールキットをインストールし、その場所を CUDA_HOME に設定してください。</translation>
    </message>
    <message>
        <source>nvcc %1 has no C++ compiler that it accepts here</source>
        <translation>nvcc %1 が対応する C++ コンパイラがここにはありません</translation>
    </message>
    <message>
        <source>It needs Visual Studio&apos;s toolset %2 or an earlier one.</source>
        <translation>Visual Studio のツールセット %2 以前が必要です。</translation>
    </message>
    <message>
        <source>This change may break %1</source>
        <extracomment>%1: a package</extracomment>
        <translation>この変更で %1 が動かなくなるおそれがあります</translation>
    </message>
    <message>
        <source>It was compiled for %2 %3.</source>
        <extracomment>%2: a framework; %3: a version</extracomment>
        <translation>%2 %3 向けにコンパイルされています。</translation>
    </message>
    <message>
        <source>Rebuild or reinstall it afterwards.</source>
        <translation>あとでビルドし直すか、再インストールしてください。</translation>
    </message>
    <message>
        <source>Some packages are built from source: %1</source>
        <translation>一部のパッケージはソースからビルドします: %1</translation>
    </message>
    <message>
        <source>They have no wheel, so their own build code runs on this computer when you go on.</source>
        <translation>wheel がないため、先に進むとパッケージのビルド用コードがこのパソコンで実行されます。</translation>
    </message>
    <message>
        <source>No known set that runs here keeps the project&apos;s pins</source>
        <translation>ここで動く既知のセットに、プロジェクトの固定バージョンを保てるものはありません</translation>
    </message>
    <message>
        <source>Read the changed lines before you go on.</source>
        <translation>先に進む前に、変更された行を確認してください。</translation>
    </message>
    <message>
        <source>The project names other package sources, or code to build</source>
        <translation>プロジェクトが、ほかのパッケージの入手先やビルドするコードを指定しています</translation>
    </message>
    <message>
        <source>Nothing is installed until you agree to its indexes. Its URLs, folders and source builds are left out until you agree to them.</source>
        <translation>プロジェクトのインデックスに同意するまで、何もインストールしません。URL、フォルダー、ソースからのビルドは、それらに同意するまで除外します。</translation>
    </message>
    <message>
        <source>Agree only if you trust the project.</source>
        <translation>プロジェクトを信頼できる場合にだけ同意してください。</translation>
    </message>
    <message>
        <source>Some of the project&apos;s lines cannot be installed</source>
        <translation>プロジェクトの一部の行はインストールできません</translation>
    </message>
    <message>
        <source>They name another conda channel, or ask for something that Gearcheck does not do. The project may not run without them.</source>
        <translation>別の conda チャンネルを指定しているか、Gearcheck が行わない処理を求めています。これらがないと、プロジェクトが動かない可能性があります。</translation>
    </message>
    <message>
        <source>Read the lines that are left out, and install what you need by hand.</source>
        <translation>除外された行を読み、必要なものを手動でインストールしてください。</translation>
    </message>
    <message>
        <source>Some of the project&apos;s hashes no longer apply</source>
        <translation>プロジェクトの一部のハッシュは適用されなくなります</translation>
    </message>
    <message>
        <source>Gearcheck takes another version or build of those packages, so their files differ from the ones that the project lists.</source>
        <translation>それらのパッケージには別のバージョンやビルドを使うため、ファイルがプロジェクトに記載されたものと異なります。</translation>
    </message>
    <message>
        <source>Its CUDA builds are for Linux.</source>
        <translation>CUDA ビルドは Linux 用です。</translation>
    </message>
    <message>
        <source>It has code for the %1 (compute capability %2).</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation>%1 (Compute Capability %2) 用のコードが含まれています。</translation>
    </message>
    <message>
        <source>It has code for the %1 (compute capability %2). The driver compiles some of its kernels at their first use.</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation>%1 (Compute Capability %2) 用のコードがあります。一部のカーネルは、初回の使用時にドライバーがコンパイルします。</translation>
    </message>
    <message>
        <source>Driver %1 runs its CUDA %2.</source>
        <translation>このビルドの CUDA %2 はドライバー %1 で動きます。</translation>
    </message>
    <message>
        <source>It needs NVIDIA driver %1 or later.</source>
        <translation>NVIDIA ドライバー %1 以降が必要です。</translation>
    </message>
    <message>
        <source>It is the newest release that Gearcheck knows.</source>
        <translation>Gearcheck に登録されている最新のリリースです。</translation>
    </message>
    <message>
        <source>Driver %2 or later would allow the newer release %1.</source>
        <extracomment>%1: a version; %2: a driver version</extracomment>
        <translation>ドライバー %2 以降なら、より新しいリリース %1 を使えます。</translation>
    </message>
    <message>
        <source>The newer release %1 has no build for Python %2.</source>
        <extracomment>%1: a version; %2: a Python version</extracomment>
        <translation>より新しいリリース %1 には、Python %2 用のビルドがありません。</translation>
    </message>
    <message>
        <source>The newer release %1 has no build for this system.</source>
        <translation>より新しいリリース %1 には、このシステム用のビルドがありません。</translation>
    </message>
    <message>
        <source>CUDA and cuDNN come with it, so you need no CUDA toolkit.</source>
        <translation>CUDA と cuDNN が付属するので、CUDA ツールキットは要りません。</translation>
    </message>
    <message>
        <source>They share CUDA %1 and one cuDNN.</source>
        <translation>CUDA %1 と 1 つの cuDNN を共有します。</translation>
    </message>
    <message>
        <source>CUDA and cuDNN come from conda-forge into the environment, so you need no CUDA toolkit.</source>
        <translation>CUDA と cuDNN は conda-forge から環境に入るので、CUDA ツールキットは要りません。</translation>
    </message>
    <message>
        <source>The newer release %1 does not fit with the rest of the set.</source>
        <translation>より新しいリリース %1 は、セットのほかのものと合いません。</translation>
    </message>
    <message>
        <source>The newer release %1 needs another %2 than the rest of the set.</source>
        <extracomment>%1: a version; %2: what the set shares, such as CUDA</extracomment>
        <translation>より新しいリリース %1 には、セットのほかのものとは別の %2 が必要です。</translation>
    </message>
    <message>
        <source>The newer release %1 is not known to share a cuDNN with the rest of the set.</source>
        <translation>より新しいリリース %1 は、セットのほかのものと cuDNN を共有できるか確認されていません。</translation>
    </message>
    <message>
        <source>It is as near to %1 %2 as will run.</source>
        <extracomment>%1: a framework or package; %2: a version</extracomment>
        <translation>動作するものの中で %1 %2 に最も近いものです。</translation>
    </message>
    <message>
        <source>No other release is needed.</source>
        <translation>別のリリースは必要ありません。</translation>
    </message>
    <message>
        <source>Releases after %1 were passed over, as you asked.</source>
        <extracomment>%1: a date</extracomment>
        <translation>ご指定のとおり、%1 より後のリリースは除きました。</translation>
    </message>
    <message>
        <source>The project&apos;s framework versions can run here.</source>
        <translation>プロジェクトが指定するバージョンのフレームワークは、ここで動きます。</translation>
    </message>
    <message>
        <source>Your own request takes its place.</source>
        <translation>代わりに、指定された内容を使います。</translation>
    </message>
    <message>
        <source>No known set that runs here has that version. This is the nearest.</source>
        <translation>ここで動く既知のセットに、そのバージョンはありません。これが最も近いものです。</translation>
    </message>
    <message>
        <source>Gearcheck picks the build for this machine.</source>
        <translation>このパソコンに合うビルドを Gearcheck が選びます。</translation>
    </message>
    <message>
        <source>Gearcheck picks the index that has the right build.</source>
        <translation>適切なビルドのあるインデックスを Gearcheck が選びます。</translation>
    </message>
    <message>
        <source>It names another source of packages.</source>
        <translation>別のパッケージの入手先を指定しています。</translation>
    </message>
    <message>
        <source>It decides where packages come from, so nothing is installed until you agree.</source>
        <translation>パッケージの入手先を決める行なので、同意するまで何もインストールしません。</translation>
    </message>
    <message>
        <source>Your own package index stands for PyPI.</source>
        <translation>PyPI の代わりに、お使いのパッケージインデックスを使います。</translation>
    </message>
    <message>
        <source>The project takes this package from a source of its own.</source>
        <translation>プロジェクトは、このパッケージを独自の入手先から入手します。</translation>
    </message>
    <message>
        <source>It is not known to be the same package on PyPI, so it comes from conda-forge.</source>
        <translation>PyPI のものと同じパッケージかどうかわからないため、conda-forge から入手します。</translation>
    </message>
    <message>
        <source>It names a conda channel that Gearcheck does not use.</source>
        <translation>Gearcheck が使わない conda チャンネルを指定しています。</translation>
    </message>
    <message>
        <source>Gearcheck cannot install this as it is written.</source>
        <translation>この書き方のままでは、Gearcheck はインストールできません。</translation>
    </message>
    <message>
        <source>pip cannot choose among alternatives, so the newest is taken.</source>
        <translation>pip は複数の候補から選べないため、最新のものを使います。</translation>
    </message>
    <message>
        <source>%1 Its hash no longer applies.</source>
        <extracomment>%1: a whole sentence</extracomment>
        <translation>%1そのハッシュは適用されなくなります。</translation>
    </message>
    <message>
        <source>That folder is on the computer where conda built the package.</source>
        <translation>そのフォルダーは、conda がパッケージをビルドしたパソコン上のものです。</translation>
    </message>
    <message>
        <source>The set brings its own.</source>
        <translation>同じ役割のものがセットに含まれています。</translation>
    </message>
    <message>
        <source>It is a program, and comes from conda-forge.</source>
        <translation>これはプログラムなので、conda-forge から取得します。</translation>
    </message>
    <message>
        <source>It is taken as a wheel, so that it fits the set.</source>
        <translation>セットに合わせるため、wheel として取得します。</translation>
    </message>
    <message>
        <source>It contradicts an earlier line.</source>
        <translation>前の行と矛盾しています。</translation>
    </message>
    <message>
        <source>It needs Linux.</source>
        <translation>Linux が必要です。</translation>
    </message>
    <message>
        <source>It is for Windows only.</source>
        <translation>Windows 専用です。</translation>
    </message>
    <message>
        <source>It has no wheel, and needs a compiler.</source>
        <translation>wheel がなく、コンパイラが必要です。</translation>
    </message>
    <message>
        <source>It is for another system or Python.</source>
        <translation>別のシステムまたは Python 用です。</translation>
    </message>
    <message>
        <source>Gearcheck uses conda-forge and your package index.</source>
        <translation>Gearcheck は conda-forge とお使いのパッケージインデックスを使います。</translation>
    </message>
    <message>
        <source>Gearcheck does not follow this setting.</source>
        <translation>Gearcheck はこの設定に従いません。</translation>
    </message>
    <message>
        <source>Smart App Control has blocked a program that Gearcheck needs</source>
        <translation>Gearcheck に必要なプログラムが、スマート アプリ コントロールにブロックされました</translation>
    </message>
    <message>
        <source>It refuses files that are neither signed nor known to Microsoft. On a company&apos;s computer, an App Control policy does the same. Reinstalling does not help.</source>
        <translation>署名がなく Microsoft にも知られていないファイルは拒否されます。会社のパソコンでは、App Control のポリシーも同じ働きをします。再インストールしても解決しません。</translation>
    </message>
    <message>
        <source>Install inside WSL2, or ask your IT to allow the program. Turning off Smart App Control also works, but lowers your protection.</source>
        <translation>WSL2 の中にインストールするか、IT 部門にプログラムの許可を依頼してください。スマート アプリ コントロールをオフにしても動きますが、保護が弱くなります。</translation>
    </message>
    <message>
        <source>A group policy has blocked a program that Gearcheck needs</source>
        <translation>Gearcheck に必要なプログラムが、グループ ポリシーにブロックされました</translation>
    </message>
    <message>
        <source>AppLocker or a software restriction policy does not allow it. Reinstalling does not help.</source>
        <translation>AppLocker またはソフトウェアの制限のポリシーで許可されていません。再インストールしても解決しません。</translation>
    </message>
    <message>
        <source>Ask your IT to allow the programs in Gearcheck&apos;s folders.</source>
        <translation>Gearcheck のフォルダーにあるプログラムの許可を、IT 部門に依頼してください。</translation>
    </message>
    <message>
        <source>The %1 computed a wrong number in %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 が%2で誤った値を計算しました</translation>
    </message>
    <message>
        <source>The evidence has the first result that differs.</source>
        <translation>最初に食い違った結果は「根拠」にあります。</translation>
    </message>
    <message>
        <source>The %1 stopped answering during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 が%2の途中で応答しなくなりました</translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for its driver.</source>
        <translation>ドライバーの応答を待つのを打ち切りました。</translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, reinstall the driver.</source>
        <translation>パソコンを再起動して、もう一度テストしてください。繰り返す場合は、ドライバーを再インストールしてください。</translation>
    </message>
    <message>
        <source>The driver of the %1 crashed during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 のドライバーが%2の途中でクラッシュしました</translation>
    </message>
    <message>
        <source>It would do the same to your programs.</source>
        <translation>お使いのプログラムでも同じことが起こります。</translation>
    </message>
    <message>
        <source>The driver of the %1 reported an error during %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 のドライバーが%2の途中でエラーを返しました</translation>
    </message>
    <message>
        <source>The %1 has no free memory</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 のメモリに空きがありません</translation>
    </message>
    <message>
        <source>Other programs are using all of it, so Gearcheck could not tell whether it works.</source>
        <translation>ほかのプログラムがメモリを使い切っているため、動くかどうか判断できませんでした。</translation>
    </message>
    <message>
        <source>The %1 is busy</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 は使用中です</translation>
    </message>
    <message>
        <source>Another program has it, so Gearcheck could not tell whether it works.</source>
        <translation>別のプログラムが使っているため、動くかどうか判断できませんでした。</translation>
    </message>
    <message>
        <source>The %1 is too old for the test</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 は古すぎてテストできません</translation>
    </message>
    <message>
        <source>These speeds may be below what the %1 can do</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>この速度は %1 の本来の性能より低いかもしれません</translation>
    </message>
    <message>
        <source>For true speeds, plug the computer in, close those programs and test again.</source>
        <translation>正確に測るには、パソコンを電源につなぎ、それらのプログラムを閉じて、もう一度テストしてください。</translation>
    </message>
    <message>
        <source>%1 computed a wrong number in %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 が%2で誤った値を計算しました</translation>
    </message>
    <message>
        <source>Its result differs from the reference computed without it.</source>
        <translation>結果が、これを使わずに計算した基準値と異なります。</translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, set up a new environment.</source>
        <translation>パソコンを再起動して、もう一度テストしてください。繰り返す場合は、新しい環境をセットアップしてください。</translation>
    </message>
    <message>
        <source>Check this environment, and let Gearcheck fix it.</source>
        <translation>この環境をチェックして、Gearcheck で修復してください。</translation>
    </message>
    <message>
        <source>%1 crashed during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 が%2の途中でクラッシュしました</translation>
    </message>
    <message>
        <source>%1 stopped answering during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 が%2の途中で応答しなくなりました</translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for its test.</source>
        <translation>テストの終了を待つのを打ち切りました。</translation>
    </message>
    <message>
        <source>%1 had not finished %2 when the time ran out</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 は制限時間内に%2を終えられませんでした</translation>
    </message>
    <message>
        <source>Test again, with a longer --time-limit if need be.</source>
        <translation>必要なら --time-limit を長くして、もう一度テストしてください。</translation>
    </message>
    <message>
        <source>%1 failed during %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 が%2の途中で失敗しました</translation>
    </message>
    <message>
        <source>%1 could not load cuDNN for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 が%2に使う cuDNN を読み込めませんでした</translation>
    </message>
    <message>
        <source>Convolutions need it, even where other work runs.</source>
        <translation>ほかの処理が動いても、畳み込みにはこれが必要です。</translation>
    </message>
    <message>
        <source>%1 loaded the wrong cuDNN for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 が%2で違う cuDNN を読み込みました</translation>
    </message>
    <message>
        <source>It was built for another version than the one that it found.</source>
        <translation>見つかったものとは別のバージョン向けにビルドされています。</translation>
    </message>
    <message>
        <source>%1 found too old a ptxas for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 が%2のために見つけた ptxas が古すぎます</translation>
    </message>
    <message>
        <source>It compiles kernels with that program while it runs.</source>
        <translation>実行中に、このプログラムでカーネルをコンパイルします。</translation>
    </message>
    <message>
        <source>%1 lacks a part of the CUDA compiler for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 の%2に必要な CUDA コンパイラの部品がありません</translation>
    </message>
    <message>
        <source>It compiles kernels while it runs.</source>
        <translation>実行中にカーネルをコンパイルします。</translation>
    </message>
    <message>
        <source>%1 works only while its environment is activated</source>
        <translation>%1 は環境を有効化しているときにしか動きません</translation>
    </message>
    <message>
        <source>Jupyter and editors start this Python by its path alone, and then it fails.</source>
        <translation>Jupyter やエディターはパスだけでこの Python を起動するため、失敗します。</translation>
    </message>
    <message>
        <source>It passed after onnxruntime.preload_dlls(), or importing PyTorch first. A program that does neither falls back to the CPU.</source>
        <translation>先に onnxruntime.preload_dlls() を呼び出すか PyTorch をインポートすると、テストに合格しました。どちらも行わないプログラムは CPU での実行に切り替わります。</translation>
    </message>
    <message>
        <source>This environment hides the %2 from %1</source>
        <extracomment>%1: a framework or package; %2: a GPU&apos;s name</extracomment>
        <translation>この環境では %1 から %2 が見えません</translation>
    </message>
    <message>
        <source>Nothing is needed if that is what you want.</source>
        <translation>意図したとおりであれば、何もする必要はありません。</translation>
    </message>
    <message>
        <source>It sets CUDA_VISIBLE_DEVICES to a value that leaves none.</source>
        <translation>CUDA_VISIBLE_DEVICES を、カードが 1 枚も残らない値に設定しています。</translation>
    </message>
    <message>
        <source>Restart the computer and test again. If it happens again, update the driver.</source>
        <translation>パソコンを再起動して、もう一度テストしてください。繰り返す場合は、ドライバーを更新してください。</translation>
    </message>
    <message>
        <source>It refused to start CUDA on the installed one.</source>
        <translation>今のドライバーでは CUDA を起動できませんでした。</translation>
    </message>
    <message>
        <source>%1 could not load a CUDA library</source>
        <translation>%1 が CUDA ライブラリを読み込めませんでした</translation>
    </message>
    <message>
        <source>A file that it needs is missing from the environment.</source>
        <translation>必要なファイルが環境にありません。</translation>
    </message>
    <message>
        <source>%1 does not start</source>
        <translation>%1 が起動しません</translation>
    </message>
    <message>
        <source>It failed while it was being loaded.</source>
        <translation>読み込みの途中で失敗しました。</translation>
    </message>
    <message>
        <source>Python loaded a %1 from outside this environment</source>
        <extracomment>%1: a framework</extracomment>
        <translation>Python がこの環境の外にある %1 を読み込みました</translation>
    </message>
    <message>
        <source>A folder in PYTHONPATH comes before the environment&apos;s own packages.</source>
        <translation>PYTHONPATH にあるフォルダーが、環境内のパッケージより優先されています。</translation>
    </message>
    <message>
        <source>Take that folder out of PYTHONPATH, then start Gearcheck again.</source>
        <translation>PYTHONPATH からそのフォルダーを外して、Gearcheck を起動し直してください。</translation>
    </message>
    <message>
        <source>Gearcheck cannot test %1 yet</source>
        <translation>Gearcheck はまだ %1 をテストできません</translation>
    </message>
    <message>
        <source>The catalog lists it, but this version of Gearcheck has no test for it.</source>
        <translation>カタログには載っていますが、このバージョンの Gearcheck には対応するテストがありません。</translation>
    </message>
    <message>
        <source>Update Gearcheck, or run a program of your own with it.</source>
        <translation>Gearcheck を更新するか、そのフレームワークで自分のプログラムを実行してください。</translation>
    </message>
    <message>
        <source>There is no framework to test in “%1”</source>
        <translation>「%1」にはテストするフレームワークがありません</translation>
    </message>
    <message>
        <source>None of the frameworks that Gearcheck knows is installed there.</source>
        <translation>Gearcheck が対応しているフレームワークは、どれもインストールされていません。</translation>
    </message>
    <message>
        <source>Set one up first.</source>
        <translation>まずフレームワークをセットアップしてください。</translation>
    </message>
    <message>
        <source>the start of the test</source>
        <extracomment>This and the steps below fill sentences such as “%1 failed during %2”</extracomment>
        <translation>テストの開始処理</translation>
    </message>
    <message>
        <source>vector arithmetic</source>
        <translation>ベクトル演算</translation>
    </message>
    <message>
        <source>the matrix product</source>
        <translation>行列積</translation>
    </message>
    <message>
        <source>the memory test</source>
        <translation>メモリテスト</translation>
    </message>
    <message>
        <source>the timing of arithmetic</source>
        <translation>演算速度の測定</translation>
    </message>
    <message>
        <source>the timing of memory</source>
        <translation>メモリ速度の測定</translation>
    </message>
    <message>
        <source>the timing of transfers</source>
        <translation>転送速度の測定</translation>
    </message>
    <message>
        <source>its import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>the convolution</source>
        <translation>畳み込み</translation>
    </message>
    <message>
        <source>the compiled kernel</source>
        <translation>コンパイルしたカーネルの実行</translation>
    </message>
    <message>
        <source>the training step</source>
        <translation>学習ステップ</translation>
    </message>
    <message>
        <source>the timing of matrix products</source>
        <translation>行列積の速度測定</translation>
    </message>
    <message>
        <source>A Python is running in this environment</source>
        <translation>この環境で Python が実行中です</translation>
    </message>
    <message>
        <source>It has none of the changing files open, but would mix old code with new.</source>
        <translation>変更するファイルは開かれていませんが、古いコードと新しいコードが混ざるおそれがあります。</translation>
    </message>
    <message>
        <source>Close it, or restart it after the install.</source>
        <translation>終了するか、インストール後に起動し直してください。</translation>
    </message>
    <message>
        <source>Gearcheck put %1 back as it was</source>
        <translation>%1 を元の状態に戻しました</translation>
    </message>
    <message>
        <source>A change there was cut off, as by a crash or a power cut.</source>
        <translation>クラッシュや停電などで、変更が途中で止まっていました。</translation>
    </message>
    <message>
        <source>Install again if you still want it. What was downloaded is kept.</source>
        <translation>必要であれば、もう一度インストールしてください。ダウンロード済みのものは残してあります。</translation>
    </message>
    <message>
        <source>A change of %1 was cut off, and is not yet taken back</source>
        <translation>%1 の変更が途中で止まり、まだ元に戻せていません</translation>
    </message>
    <message>
        <source>The evidence says what is in the way.</source>
        <translation>妨げになっているものは「根拠」にあります。</translation>
    </message>
    <message>
        <source>WSL is a part of Windows</source>
        <translation>WSL は Windows の機能です</translation>
    </message>
    <message>
        <source>Use “gearcheck-cli install” here.</source>
        <translation>ここでは「gearcheck-cli install」を使ってください。</translation>
    </message>
    <message>
        <source>This Windows is too old for WSL2</source>
        <translation>WSL2 を使うには Windows が古すぎます</translation>
    </message>
    <message>
        <source>Run Windows Update, or choose one of the other routes.</source>
        <translation>Windows Update を実行するか、ほかの方法を選んでください。</translation>
    </message>
    <message>
        <source>Your organisation has turned WSL off</source>
        <translation>組織によって WSL が無効にされています</translation>
    </message>
    <message>
        <source>A policy on this computer forbids it.</source>
        <translation>このパソコンのポリシーで禁止されています。</translation>
    </message>
    <message>
        <source>Ask your IT department to allow WSL2, or choose one of the other routes.</source>
        <translation>IT 部門に WSL2 の許可を依頼するか、ほかの方法を選んでください。</translation>
    </message>
    <message>
        <source>Virtualization is turned off</source>
        <translation>仮想化が無効になっています</translation>
    </message>
    <message>
        <source>WSL2 needs it, and only you can turn it on, in the computer&apos;s firmware. In a virtual machine, its host must allow nested virtualization.</source>
        <translation>WSL2 には仮想化が必要で、パソコンのファームウェアでご自身で有効にする必要があります。仮想マシンの場合は、ホスト側で入れ子になった仮想化を許可する必要があります。</translation>
    </message>
    <message>
        <source>Hold Shift while you click Restart in the Start menu. Choose Troubleshoot, Advanced options, UEFI Firmware Settings. Turn on “Intel Virtualization Technology” (VT-x) or “SVM Mode”, and save. See https://aka.ms/enablevirtualization</source>
        <translation>Shift キーを押しながら、スタート メニューの「再起動」をクリックします。「トラブルシューティング」、「詳細オプション」、「UEFI ファームウェアの設定」の順に選びます。「Intel Virtualization Technology」(VT-x) または「SVM Mode」を有効にして保存してください。詳しくは https://aka.ms/enablevirtualization をご覧ください</translation>
    </message>
    <message>
        <source>Windows&apos; hypervisor is not running</source>
        <translation>Windows のハイパーバイザーが動作していません</translation>
    </message>
    <message>
        <source>WSL2 needs it. Another program may have turned it off, or virtualization is off in the firmware or in this virtual machine&apos;s host.</source>
        <translation>WSL2 にはこれが必要です。別のプログラムが無効にしたか、ファームウェアまたはこの仮想マシンのホストで仮想化が無効になっている可能性があります。</translation>
    </message>
    <message>
        <source>As an administrator, run “bcdedit /set hypervisorlaunchtype auto” and restart. If that does not help, see https://aka.ms/enablevirtualization</source>
        <translation>管理者として「bcdedit /set hypervisorlaunchtype auto」を実行し、再起動してください。解決しない場合は次を参照してください: https://aka.ms/enablevirtualization</translation>
    </message>
    <message>
        <source>Windows must restart to finish turning WSL on</source>
        <translation>WSL の有効化を完了するには、Windows の再起動が必要です</translation>
    </message>
    <message>
        <source>Shutting down and switching on again is not enough.</source>
        <translation>シャットダウンして電源を入れ直すだけでは完了しません。</translation>
    </message>
    <message>
        <source>Save your work, then restart the computer.</source>
        <translation>作業を保存してから、パソコンを再起動してください。</translation>
    </message>
    <message>
        <source>WSL is not turned on yet</source>
        <translation>WSL はまだ有効になっていません</translation>
    </message>
    <message>
        <source>Windows downloads it from Microsoft, and asks for an administrator&apos;s permission.</source>
        <translation>Windows が Microsoft からダウンロードします。その際、管理者の許可を求められます。</translation>
    </message>
    <message>
        <source>Turn it on. A restart usually follows.</source>
        <translation>有効にしてください。通常はそのあと再起動が必要です。</translation>
    </message>
    <message>
        <source>This is an old WSL</source>
        <translation>この WSL は古いバージョンです</translation>
    </message>
    <message>
        <source>An update keeps your distributions and their files, but closes those that are running.</source>
        <translation>更新してもディストリビューションとそのファイルは残りますが、実行中のものは終了します。</translation>
    </message>
    <message>
        <source>Update it. If that fails, run Windows Update first.</source>
        <translation>更新してください。失敗する場合は、先に Windows Update を実行してください。</translation>
    </message>
    <message>
        <source>WSL needs a Linux to run</source>
        <translation>WSL で動かす Linux が必要です</translation>
    </message>
    <message>
        <source>Gearcheck takes %1, a release with long-term support.</source>
        <translation>Gearcheck は、長期サポート版の %1 を使います。</translation>
    </message>
    <message>
        <source>Add it. No administrator is needed.</source>
        <translation>追加してください。管理者の権限は要りません。</translation>
    </message>
    <message>
        <source>Gearcheck leaves it as it is.</source>
        <translation>Gearcheck はこれを変更しません。</translation>
    </message>
    <message>
        <source>Add %1 beside it, or convert yours with “wsl --set-version NAME 2”.</source>
        <translation>別に %1 を追加するか、「wsl --set-version NAME 2」でお使いの Linux を変換してください。</translation>
    </message>
    <message>
        <source>%1 has no account for you yet</source>
        <translation>%1 にはまだアカウントがありません</translation>
    </message>
    <message>
        <source>It asks for a name and a password in its own window, and shows nothing while you type the password. Gearcheck never sees it.</source>
        <translation>専用のウィンドウで名前とパスワードを聞かれます。パスワードは入力しても画面に表示されません。Gearcheck がパスワードを見ることはありません。</translation>
    </message>
    <message>
        <source>Open it, make the account, and come back here.</source>
        <translation>開いてアカウントを作ってから、ここに戻ってください。</translation>
    </message>
    <message>
        <source>%1 is ready</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 の準備ができました</translation>
    </message>
    <message>
        <source>Go on. This takes about 150 MB.</source>
        <translation>先に進んでください。約 150 MB を使います。</translation>
    </message>
    <message>
        <source>Windows did not get an administrator&apos;s permission</source>
        <translation>管理者の許可が得られませんでした</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>A part of Windows that WSL needs is turned off</source>
        <translation>WSL に必要な Windows の機能が無効になっています</translation>
    </message>
    <message>
        <source>It is the Virtual Machine Platform or the Windows Subsystem for Linux.</source>
        <translation>「仮想マシン プラットフォーム」または「Linux 用 Windows サブシステム」です。</translation>
    </message>
    <message>
        <source>Turn it on, as “wsl --install --no-distribution” does, then restart the computer.</source>
        <translation>「wsl --install --no-distribution」などで有効にしてから、パソコンを再起動してください。</translation>
    </message>
    <message>
        <source>Windows could not turn WSL on</source>
        <translation>Windows が WSL を有効にできませんでした</translation>
    </message>
    <message>
        <source>An unfinished update often is the reason.</source>
        <translation>完了していない更新が原因であることがよくあります。</translation>
    </message>
    <message>
        <source>Run Windows Update, restart the computer, and try again.</source>
        <translation>Windows Update を実行し、パソコンを再起動して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>WSL could not download what it needs</source>
        <translation>WSL が必要なものをダウンロードできませんでした</translation>
    </message>
    <message>
        <source>It uses Windows&apos; own proxy settings, and not Gearcheck&apos;s mirrors.</source>
        <translation>WSL は Gearcheck のミラーではなく、Windows のプロキシ設定を使います。</translation>
    </message>
    <message>
        <source>Check your internet connection and the computer&apos;s date. On a company network, ask whether the Microsoft Store, github.com, githubusercontent.com or releases.ubuntu.com is blocked.</source>
        <translation>インターネット接続とパソコンの日付を確認してください。会社のネットワークでは、Microsoft Store、github.com、githubusercontent.com、releases.ubuntu.com がブロックされていないか問い合わせてください。</translation>
    </message>
    <message>
        <source>Turning WSL on has failed</source>
        <translation>WSL を有効にできませんでした</translation>
    </message>
    <message>
        <source>The part that runs as an administrator says why only in a terminal. A blocked download or an unfinished Windows update often is the reason.</source>
        <translation>管理者として動く部分は、ターミナルでしか理由を表示しません。ダウンロードのブロックや、完了していない Windows の更新がよくある原因です。</translation>
    </message>
    <message>
        <source>Run “wsl --install --no-distribution” in a terminal to read it. If the Microsoft Store is blocked, add --web-download.</source>
        <translation>理由を確認するには、ターミナルで「wsl --install --no-distribution」を実行してください。Microsoft Store がブロックされている場合は --web-download を付けてください。</translation>
    </message>
    <message>
        <source>WSL does not know that Linux</source>
        <translation>WSL にその Linux は登録されていません</translation>
    </message>
    <message>
        <source>It may have been removed or renamed, or belong to another Windows account.</source>
        <translation>削除されたか、名前が変わったか、別の Windows アカウントのものかもしれません。</translation>
    </message>
    <message>
        <source>Choose another one. “gearcheck-cli wsl status” lists them.</source>
        <translation>別のものを選んでください。「gearcheck-cli wsl status」で一覧を表示できます。</translation>
    </message>
    <message>
        <source>There is already a Linux of that name</source>
        <translation>同じ名前の Linux がすでにあります</translation>
    </message>
    <message>
        <source>It may still be installing in another window.</source>
        <translation>別のウィンドウでまだインストール中かもしれません。</translation>
    </message>
    <message>
        <source>Wait for that to finish, then try again.</source>
        <translation>それが終わるのを待って、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The account that this Linux starts with is gone</source>
        <translation>この Linux が起動時に使うアカウントがなくなっています</translation>
    </message>
    <message>
        <source>WSL&apos;s settings name a user that it does not have.</source>
        <translation>WSL の設定で、存在しないユーザーが指定されています。</translation>
    </message>
    <message>
        <source>Run “wsl --manage NAME --set-default-user USER” with one that exists.</source>
        <translation>存在するユーザーを指定して「wsl --manage NAME --set-default-user USER」を実行してください。</translation>
    </message>
    <message>
        <source>The disk of this Linux is damaged</source>
        <translation>この Linux のディスクが壊れています</translation>
    </message>
    <message>
        <source>Gearcheck does not reset it, since your files are there.</source>
        <translation>大切なファイルが入っているため、Gearcheck はリセットしません。</translation>
    </message>
    <message>
        <source>Add another Linux beside it, or repair it by Microsoft&apos;s guide to WSL disks.</source>
        <translation>別の Linux を追加するか、WSL のディスクに関する Microsoft のガイドに従って修復してください。</translation>
    </message>
    <message>
        <source>Gearcheck&apos;s tools do not run in this Linux</source>
        <translation>Gearcheck のツールはこの Linux では動きません</translation>
    </message>
    <message>
        <source>They need one that is as new as Ubuntu 22.04, with glibc and tar.</source>
        <translation>Ubuntu 22.04 以降に相当する新しさで、glibc と tar のある Linux が必要です。</translation>
    </message>
    <message>
        <source>Add a new Ubuntu beside it.</source>
        <translation>別に新しい Ubuntu を追加してください。</translation>
    </message>
    <message>
        <source>The disk of this Linux is full</source>
        <translation>この Linux のディスクがいっぱいです</translation>
    </message>
    <message>
        <source>It is a file on one of Windows&apos; drives.</source>
        <translation>このディスクの実体は、Windows のドライブ上のファイルです。</translation>
    </message>
    <message>
        <source>Free some space there, then try again.</source>
        <translation>そのドライブの空き容量を増やして、もう一度お試しください。</translation>
    </message>
    <message>
        <source>WSL did not answer as it should</source>
        <translation>WSL が正しく応答しませんでした</translation>
    </message>
    <message>
        <source>The details have its own words.</source>
        <translation>元のメッセージは詳細にあります。</translation>
    </message>
    <message>
        <source>Gearcheck could not test “%1” in WSL</source>
        <translation>WSL の「%1」をテストできませんでした</translation>
    </message>
    <message>
        <source>The details say why.</source>
        <translation>理由は詳細にあります。</translation>
    </message>
    <message>
        <source>Mend that, then test again.</source>
        <translation>それを直してから、もう一度テストしてください。</translation>
    </message>
    <message>
        <source>Update the driver in Windows, then run “wsl --update” and “wsl --shutdown”. Never install an NVIDIA driver inside Linux.</source>
        <translation>Windows でドライバーを更新してから、「wsl --update」と「wsl --shutdown」を実行してください。Linux 内には NVIDIA ドライバーを絶対にインストールしないでください。</translation>
    </message>
    <message>
        <source>Linux cannot reach your proxy at %1</source>
        <translation>Linux から %1 のプロキシに接続できません</translation>
    </message>
    <message>
        <source>The proxy runs on this computer, and WSL has a network of its own, in which that address means Linux itself.</source>
        <translation>プロキシはこのパソコンで動いていますが、WSL には独自のネットワークがあり、そこではこのアドレスは Linux 自身を指します。</translation>
    </message>
    <message>
        <source>Linux cannot read %1</source>
        <translation>Linux から %1 を読み取れません</translation>
    </message>
    <message>
        <source>That is a folder of Windows, and this Linux does not mount its drive.</source>
        <translation>これは Windows のフォルダーで、この Linux はそのドライブをマウントしていません。</translation>
    </message>
    <message>
        <source>Turn on automount in /etc/wsl.conf, or leave that folder out.</source>
        <translation>/etc/wsl.conf で automount を有効にするか、そのフォルダーを外してください。</translation>
    </message>
    <message>
        <source>The %1 is in TCC mode, which WSL cannot use</source>
        <translation>%1 は、WSL では使えない TCC モードになっています</translation>
    </message>
    <message>
        <source>Driver %1 may be too old for WSL2</source>
        <translation>ドライバー %1 は WSL2 には古すぎるかもしれません</translation>
    </message>
    <message>
        <source>NVIDIA supports it from driver 495 on.</source>
        <translation>NVIDIA が WSL2 をサポートしているのは、ドライバー 495 以降です。</translation>
    </message>
    <message>
        <source>Update it in Windows, from https://www.nvidia.com/drivers</source>
        <translation>Windows 側で https://www.nvidia.com/drivers から更新してください</translation>
    </message>
    <message>
        <source>That needs Windows 11, or Windows 10 version 21H2.</source>
        <translation>Windows 11 か、Windows 10 バージョン 21H2 が必要です。</translation>
    </message>
    <message>
        <source>Run Windows Update first.</source>
        <translation>先に Windows Update を実行してください。</translation>
    </message>
    <message>
        <source>A webcam does not work in WSL2</source>
        <translation>WSL2 では Web カメラを使えません</translation>
    </message>
    <message>
        <source>%1 is often used with one. Pictures and video files work.</source>
        <translation>%1 は Web カメラと一緒に使われることがよくあります。画像や動画のファイルは使えます。</translation>
    </message>
    <message>
        <source>If you need live video, choose one of the other routes.</source>
        <translation>ライブ映像が必要な場合は、ほかの方法を選んでください。</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or let Gearcheck install a build for this one.</source>
        <translation>https://www.nvidia.com/drivers からドライバーを更新するか、今のドライバーに合うビルドを Gearcheck でインストールしてください。</translation>
    </message>
    <message>
        <source>It calls a function that this release does not have, so loading it ends in “undefined symbol”.</source>
        <translation>このリリースにない関数を呼び出すため、読み込むと「undefined symbol」エラーになります。</translation>
    </message>
    <message>
        <source>Install its wheel for this release, or rebuild it with pip&apos;s --no-cache-dir and --no-build-isolation.</source>
        <translation>このリリース用の wheel をインストールするか、pip の --no-cache-dir と --no-build-isolation を付けてビルドし直してください。</translation>
    </message>
    <message>
        <source>Update the driver from https://www.nvidia.com/drivers, or install a build of %1 for an older CUDA.</source>
        <translation>https://www.nvidia.com/drivers からドライバーを更新するか、古い CUDA 用の %1 のビルドをインストールしてください。</translation>
    </message>
    <message>
        <source>To use the %2, the library in the evidence needs driver %3 or later, and this computer has %4.</source>
        <extracomment>%2: a GPU&apos;s name; %3, %4: driver versions</extracomment>
        <translation>「根拠」にあるライブラリが %2 を使うにはドライバー %3 以降が必要ですが、このパソコンのものは %4 です。</translation>
    </message>
    <message>
        <source>Install the build of %1 for this environment&apos;s CUDA, or the package that has that library.</source>
        <translation>この環境の CUDA に合う %1 のビルドか、そのライブラリを含むパッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>A folder on the search path has its own %2, which wins over the copy installed with the framework.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>検索パス上のフォルダーに別の %2 があり、フレームワークと一緒にインストールされたものより優先されています。</translation>
    </message>
    <message>
        <source>It calls ptxas to compile its computations, and there is none in the environment or on PATH.</source>
        <translation>計算のコンパイルに ptxas を呼び出しますが、環境にも PATH にもありません。</translation>
    </message>
    <message>
        <source>Install a CUDA toolkit of the framework&apos;s major version, and a C++ compiler that it accepts.</source>
        <translation>フレームワークと同じメジャーバージョンの CUDA ツールキットと、それが対応する C++ コンパイラをインストールしてください。</translation>
    </message>
    <message>
        <source>PyTorch was built with CUDA %2, and refuses to build extensions with another major version.</source>
        <translation>PyTorch は CUDA %2 でビルドされており、別のメジャーバージョンでは拡張機能をビルドしません。</translation>
    </message>
    <message>
        <source>Uninstall both, then install the one that you need. Removing only one deletes the other&apos;s files.</source>
        <translation>両方をアンインストールしてから、必要なほうをインストールしてください。片方だけ削除すると、もう片方のファイルも消えます。</translation>
    </message>
    <message>
        <source>Take NumPy from pip, like PyTorch. Do not set KMP_DUPLICATE_LIB_OK, which risks wrong results.</source>
        <translation>NumPy も PyTorch と同じく pip からインストールしてください。計算結果が誤るおそれがあるので、KMP_DUPLICATE_LIB_OK は設定しないでください。</translation>
    </message>
    <message>
        <source>Secure Boot, another driver such as nouveau, or a disabled device can keep it from starting.</source>
        <translation>セキュア ブート、nouveau などの別のドライバー、デバイスの無効化が原因で起動しないことがあります。</translation>
    </message>
    <message>
        <source>The CUDA toolkit&apos;s “stubs” folder is on the library path. It is only meant for building programs.</source>
        <translation>CUDA ツールキットの「stubs」フォルダーがライブラリパスに入っています。これはプログラムのビルド専用です。</translation>
    </message>
    <message>
        <source>It ended the helper program that Gearcheck used to call it, and would do the same to your programs.</source>
        <translation>ドライバーの呼び出しに使った Gearcheck の補助プログラムが強制終了しました。お使いのプログラムでも同じことが起こります。</translation>
    </message>
    <message>
        <source>Start the container with “--gpus all”, which needs the NVIDIA Container Toolkit on the host.</source>
        <translation>「--gpus all」を付けてコンテナーを起動してください。ホストに NVIDIA Container Toolkit が必要です。</translation>
    </message>
    <message>
        <source>They did not answer in time or may not be read, so Gearcheck could not tell what they hold.</source>
        <translation>時間内に応答がなかったか、読み取り権限がないため、中身を確認できませんでした。</translation>
    </message>
    <message>
        <source>Correct or delete the file, or update Gearcheck if a newer one wrote it. Then start Gearcheck again.</source>
        <translation>ファイルを直すか削除してください。新しいバージョンの Gearcheck が書いたファイルなら、Gearcheck を更新してください。その後、Gearcheck を起動し直してください。</translation>
    </message>
    <message>
        <source>Install a build for a later CUDA, of each package that has its own GPU code. The RTX 50 series needs CUDA 12.8 or later. Setting TORCH_CUDA_ARCH_LIST does not change a ready-made package.</source>
        <translation>独自の GPU コードを持つパッケージすべてについて、より新しい CUDA 用のビルドをインストールしてください。RTX 50 シリーズには CUDA 12.8 以降が必要です。TORCH_CUDA_ARCH_LIST を設定しても、ビルド済みのパッケージは変わりません。</translation>
    </message>
    <message>
        <source>The program needs exactly this version. Another major version of CUDA cannot stand in for it.</source>
        <translation>プログラムには、ちょうどこのバージョンが必要です。ほかのメジャーバージョンの CUDA では代用できません。</translation>
    </message>
    <message>
        <source>A copy from another folder or another framework was found before the one that the program needs.</source>
        <translation>プログラムに必要なものより先に、別のフォルダーや別のフレームワークのコピーが見つかりました。</translation>
    </message>
    <message>
        <source>Uninstall all of them, then install just one. Removing only one deletes files that the other needs.</source>
        <translation>すべてアンインストールしてから、1 つだけインストールしてください。1 つだけ削除すると、もう一方に必要なファイルも消えます。</translation>
    </message>
    <message>
        <source>Windows could not load a part of the framework and does not say why. This is the most common reason.</source>
        <translation>Windows がフレームワークの一部を読み込めませんでしたが、理由は示されていません。最もよくある原因がこれです。</translation>
    </message>
    <message>
        <source>Use a ready-made package if there is one. Otherwise install the tool; nvcc, ptxas and libdevice come with the CUDA toolkit of the framework&apos;s version. Setting CUDA_HOME alone installs nothing.</source>
        <translation>ビルド済みのパッケージがあれば、それを使ってください。なければツールをインストールしてください。nvcc、ptxas、libdevice は、フレームワークに合うバージョンの CUDA ツールキットに含まれています。CUDA_HOME を設定するだけでは何もインストールされません。</translation>
    </message>
    <message>
        <source>Code that is compiled here needs a toolkit of the CUDA version that the framework was built with.</source>
        <translation>ここでコードをコンパイルするには、フレームワークのビルドに使われたのと同じバージョンの CUDA ツールキットが必要です。</translation>
    </message>
    <message>
        <source>Compiled extensions fit only the framework version and C++ settings that they were built with.</source>
        <translation>コンパイル済みの拡張機能は、ビルド時と同じフレームワークのバージョンと C++ の設定でしか使えません。</translation>
    </message>
    <message>
        <source>Loosen or change one of the requirements that the lines name. Do not force the install with --no-deps.</source>
        <translation>該当する行にある要件のどれかを、緩めるか変更してください。--no-deps で無理にインストールしないでください。</translation>
    </message>
    <message>
        <source>Upgrade NumPy, or install an earlier release of that package. Pinning NumPy lower does not help.</source>
        <translation>NumPy をアップグレードするか、そのパッケージの以前のリリースをインストールしてください。NumPy を低いバージョンに固定しても解決しません。</translation>
    </message>
    <message>
        <source>Upgrade the package that the traceback names, or install the NumPy version that it asks for.</source>
        <translation>トレースバックに出ているパッケージをアップグレードするか、そのパッケージが必要とするバージョンの NumPy をインストールしてください。</translation>
    </message>
    <message>
        <source>Make a new environment and install the packages there. Copying an environment&apos;s folder does not work.</source>
        <translation>新しい環境を作り、そこにパッケージをインストールしてください。環境のフォルダーをコピーしても動きません。</translation>
    </message>
    <message>
        <source>Read the terms and run the “conda tos accept” command that the log shows, or use only conda-forge.</source>
        <translation>規約を読んでログにある「conda tos accept」コマンドを実行するか、conda-forge だけを使ってください。</translation>
    </message>
    <message>
        <source>In WSL2 the driver comes from Windows, in /usr/lib/wsl/lib. A Linux driver package can hide it.</source>
        <translation>WSL2 では、ドライバーは Windows から /usr/lib/wsl/lib に提供されます。Linux 用のドライバーパッケージがあると、それが隠れてしまうことがあります。</translation>
    </message>
    <message>
        <source>It may be the one with the temporary folder or the download cache, even if the target has room.</source>
        <translation>インストール先に空きがあっても、一時フォルダーやダウンロードのキャッシュがあるディスクがいっぱいの場合があります。</translation>
    </message>
    <message>
        <source>Check the connection and the proxy settings, then try again. Changing the Python version does not help.</source>
        <translation>接続とプロキシの設定を確認して、もう一度お試しください。Python のバージョンを変えても解決しません。</translation>
    </message>
    <message>
        <source>Compare the shapes and types in the last error with what the model expects. Reinstalling does not help.</source>
        <translation>最後のエラーに出ている形状と型を、モデルが想定しているものと比べてください。再インストールしても解決しません。</translation>
    </message>
    <message>
        <source>Check the power mode and the cooling, then test again. If it stays slow, try the earlier driver.</source>
        <translation>電源モードと冷却を確認して、もう一度テストしてください。遅いままなら、以前のドライバーをお試しください。</translation>
    </message>
    <message>
        <source>Gearcheck did not find them in your own package sources, so they come from the lock&apos;s URLs.</source>
        <translation>お使いのパッケージの入手先では見つからなかったため、ロックファイルの URL から入手します。</translation>
    </message>
    <message>
        <source>Each runs here by itself, but they need different versions of CUDA, cuDNN, PyTorch, NumPy or Python.</source>
        <translation>単独ではどれもここで動きますが、必要とする CUDA、cuDNN、PyTorch、NumPy、Python のいずれかのバージョンが異なります。</translation>
    </message>
    <message>
        <source>%1. Gearcheck took the nearest releases that run, which the project&apos;s code may not expect.</source>
        <extracomment>%1: a finding&apos;s title</extracomment>
        <translation>%1。動作する最も近いリリースを選びましたが、プロジェクトのコードはそれを想定していないかもしれません。</translation>
    </message>
    <message>
        <source>The driver can compile its code for the %1 (compute capability %2), so the first run will be slow.</source>
        <extracomment>%1: a GPU&apos;s name; %2: a compute capability, such as 8.6</extracomment>
        <translation>%1 (Compute Capability %2) 用のコードはドライバーがコンパイルするため、初回の実行は遅くなります。</translation>
    </message>
    <message>
        <source>Only a folder can be editable, so a copy is installed. To edit it, clone it and name the folder.</source>
        <translation>編集可能にできるのはフォルダーだけなので、コピーをインストールします。編集するには、クローンしてそのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>It may come from one of the project&apos;s other conda channels, which Gearcheck does not use.</source>
        <translation>プロジェクトのほかの conda チャンネルのものかもしれませんが、Gearcheck はそれらのチャンネルを使いません。</translation>
    </message>
    <message>
        <source>Gearcheck&apos;s kernels need compute capability 3.0 or later, as do all the frameworks that it knows.</source>
        <translation>Gearcheck のカーネルには Compute Capability 3.0 以上が必要です。Gearcheck が扱うどのフレームワークも同様です。</translation>
    </message>
    <message>
        <source>Start them from a terminal in which the environment is active, or let Gearcheck install the set again.</source>
        <translation>環境を有効化したターミナルからそれらを起動するか、Gearcheck でセットをインストールし直してください。</translation>
    </message>
    <message>
        <source>Let Gearcheck fix this environment, which links the libraries into place for every program.</source>
        <translation>Gearcheck でこの環境を修復してください。どのプログラムからも使えるように、ライブラリが所定の場所にリンクされます。</translation>
    </message>
    <message>
        <source>Take that variable out of its activation scripts, or unset it with “conda env config vars unset”.</source>
        <translation>その変数を有効化スクリプトから取り除くか、「conda env config vars unset」で解除してください。</translation>
    </message>
    <message>
        <source>Close the programs that use it and undo that change. Gearcheck first says what would be lost.</source>
        <translation>これを使っているプログラムを閉じて、その変更を元に戻してください。失われるものは Gearcheck が先にお知らせします。</translation>
    </message>
    <message>
        <source>Try again and choose Yes, or ask an administrator to run “wsl --install --no-distribution”.</source>
        <translation>もう一度試して「はい」を選ぶか、管理者に「wsl --install --no-distribution」の実行を依頼してください。</translation>
    </message>
    <message>
        <source>On Windows 11, choose the networking mode “Mirrored” in WSL Settings and run “wsl --shutdown”. Or let the proxy listen on this computer&apos;s network address, and enter that in Gearcheck&apos;s settings.</source>
        <translation>Windows 11 では、WSL の設定 (WSL Settings) でネットワーク モードを「Mirrored」にして、「wsl --shutdown」を実行してください。または、プロキシがこのパソコンのネットワークアドレスで待ち受けるようにして、そのアドレスを Gearcheck の設定に入力してください。</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which driver %3 cannot run</source>
        <extracomment>%1: a package; %2: a CUDA version; %3: a driver version</extracomment>
        <translation>%1 には CUDA %2 が必要ですが、ドライバー %3 では実行できません</translation>
    </message>
    <message>
        <source>It would install, but could not use the GPU.</source>
        <translation>インストールはできますが、GPU を使えません。</translation>
    </message>
    <message>
        <source>Update the driver to %4 or later, from https://www.nvidia.com/drivers.</source>
        <extracomment>%4: a driver version</extracomment>
        <translation>https://www.nvidia.com/drivers からドライバーを %4 以降に更新してください。</translation>
    </message>
    <message>
        <source>%1 needs CUDA %2, which does not support the %3</source>
        <extracomment>%1: a package; %2: a CUDA version; %3: a GPU&apos;s name</extracomment>
        <translation>%1 には CUDA %2 が必要ですが、%3 には対応していません</translation>
    </message>
    <message>
        <source>Ask for a release that is made for another CUDA, or install it for the CPU.</source>
        <translation>別の CUDA 向けのリリースを指定するか、CPU 用にインストールしてください。</translation>
    </message>
    <message>
        <source>%1 and %2 need different versions of CUDA</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>%1 と %2 は異なるバージョンの CUDA を必要とします</translation>
    </message>
    <message>
        <source>They bring %3 and %4, which write to the same files.</source>
        <extracomment>%3, %4: packages</extracomment>
        <translation>同じファイルに書き込む %3 と %4 が導入されます。</translation>
    </message>
    <message>
        <source>Give each its own environment, or run one of them on the CPU.</source>
        <translation>それぞれに専用の環境を用意するか、一方を CPU で実行してください。</translation>
    </message>
    <message>
        <source>%1 is a placeholder with no working code</source>
        <translation>%1 は動作するコードのないプレースホルダーです</translation>
    </message>
    <message>
        <source>Its makers publish the real one under another name or on another index.</source>
        <translation>本物は別の名前か別のインデックスで公開されています。</translation>
    </message>
    <message>
        <source>Look up the right name or index in the package&apos;s own instructions.</source>
        <translation>パッケージの説明で正しい名前かインデックスを確認してください。</translation>
    </message>
    <message>
        <source>%1 is a pre-release</source>
        <translation>%1 はプレリリース版です</translation>
    </message>
    <message>
        <source>The newest release is %2, which has no wheel here or does not fit the other packages.</source>
        <extracomment>%2: a version</extracomment>
        <translation>最新リリースは %2 ですが、この環境用の wheel がないか、他のパッケージと適合しません。</translation>
    </message>
    <message>
        <source>Give it an environment of its own, or name the version that you want.</source>
        <translation>専用の環境を用意するか、使いたいバージョンを指定してください。</translation>
    </message>
    <message>
        <source>%1 is far behind its newest release</source>
        <translation>%1 は最新リリースよりかなり古いものです</translation>
    </message>
    <message>
        <source>%1 and %2 write to the same files</source>
        <translation>%1 と %2 は同じファイルに書き込みます</translation>
    </message>
    <message>
        <source>The one that is installed last wins, and removing either breaks the other.</source>
        <translation>後からインストールした方が優先され、一方を削除すると他方も壊れます。</translation>
    </message>
    <message>
        <source>Leave one of them out if you can.</source>
        <translation>可能なら一方を外してください。</translation>
    </message>
    <message>
        <source>%1 is left out, because %2 supplies the same files</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>%2 が同じファイルを提供するため、%1 は除外されます</translation>
    </message>
    <message>
        <source>Installing both could lose the GPU.</source>
        <translation>両方をインストールすると GPU を使えなくなることがあります。</translation>
    </message>
    <message>
        <source>pip will list it as missing. Do not install it.</source>
        <translation>pip は不足と表示しますが、インストールしないでください。</translation>
    </message>
    <message>
        <source>Another package brings in %1, which may not use the GPU</source>
        <translation>別のパッケージが %1 を導入しますが、GPU を使えない可能性があります</translation>
    </message>
    <message>
        <source>It could not join the matched set. %2.</source>
        <extracomment>%2: a whole sentence</extracomment>
        <translation>適合するセットに加えられませんでした。%2。</translation>
    </message>
    <message>
        <source>Give that package an environment of its own.</source>
        <translation>そのパッケージに専用の環境を用意してください。</translation>
    </message>
    <message>
        <source>Other releases were chosen: %1</source>
        <extracomment>%1: the problem with the first choice</extracomment>
        <translation>別のリリースを選びました: %1</translation>
    </message>
    <message>
        <source>The evidence has the limits that Gearcheck added.</source>
        <translation>Gearcheck が追加した制限は根拠に示しています。</translation>
    </message>
    <message>
        <source>Read the list before you go on.</source>
        <translation>続ける前に一覧を確認してください。</translation>
    </message>
    <message>
        <source>%1 and %2 need different versions of %3</source>
        <extracomment>%1, %2: packages; %3: what they share, such as CUDA</extracomment>
        <translation>%1 と %2 は異なるバージョンの %3 を必要とします</translation>
    </message>
    <message>
        <source>Each runs here by itself, but no known releases of the two fit together.</source>
        <translation>それぞれ単独では動作しますが、組み合わせられる既知のリリースがありません。</translation>
    </message>
    <message>
        <source>Leave out the versions, or give each its own environment.</source>
        <translation>バージョン指定を外すか、それぞれに専用の環境を用意してください。</translation>
    </message>
    <message>
        <source>They fit together with driver %1 or later</source>
        <translation>ドライバー %1 以降なら組み合わせられます</translation>
    </message>
    <message>
        <source>This driver rules out the releases that do.</source>
        <translation>このドライバーでは、組み合わせられるリリースを使えません。</translation>
    </message>
    <message>
        <source>They fit together in WSL2</source>
        <translation>WSL2 なら組み合わせられます</translation>
    </message>
    <message>
        <source>The releases that do are for Linux only.</source>
        <translation>組み合わせられるリリースは Linux 専用です。</translation>
    </message>
    <message>
        <source>Set them up in WSL2.</source>
        <translation>WSL2 でセットアップしてください。</translation>
    </message>
    <message>
        <source>%1 does not work without a GPU</source>
        <translation>%1 は GPU なしでは動作しません</translation>
    </message>
    <message>
        <source>Some packages are checked against the GPU only at the install</source>
        <translation>一部のパッケージはインストール時に初めて GPU と照合されます</translation>
    </message>
    <message>
        <source>Only resolving them shows what they need. The review may then choose other releases.</source>
        <translation>必要なものは依存関係を解決して初めて分かります。確認の段階で別のリリースが選ばれることがあります。</translation>
    </message>
    <message>
        <source>It is the newest release that runs here.</source>
        <translation>ここで動作する最新のリリースです。</translation>
    </message>
    <message>
        <source>It is the release that was asked for.</source>
        <translation>指定されたリリースです。</translation>
    </message>
    <message>
        <source>This release was chosen because %1 needs %2.</source>
        <extracomment>%1: a package; %2: a requirement, such as numpy&lt;2</extracomment>
        <translation>%1 が %2 を必要とするため、このリリースを選びました。</translation>
    </message>
    <message>
        <source>%1 needs %2, which comes from conda-forge into the environment.</source>
        <extracomment>%1: a package; %2: a program</extracomment>
        <translation>%1 には %2 が必要で、conda-forge から環境に入ります。</translation>
    </message>
    <message>
        <source>This release of %1 was only imported</source>
        <translation>このリリースの %1 はインポートのみ確認しました</translation>
    </message>
    <message>
        <source>It lacks the function that Gearcheck&apos;s test calls.</source>
        <translation>Gearcheck のテストが呼び出す関数がありません。</translation>
    </message>
    <message>
        <source>Run your program to see whether it works.</source>
        <translation>プログラムを実行して動作を確かめてください。</translation>
    </message>
    <message>
        <source>a short computation</source>
        <translation>短い計算</translation>
    </message>
    <message>
        <source>%1 comes as a ready wheel from %2</source>
        <extracomment>%1: a package; %2: a host name</extracomment>
        <translation>%1 は %2 からビルド済みの wheel として入手します</translation>
    </message>
    <message>
        <source>Nothing is compiled for it. Its files are checked against the set and the GPU.</source>
        <translation>コンパイルは行いません。ファイルがセットと GPU に合うかを確認します。</translation>
    </message>
    <message>
        <source>Gearcheck could not look for wheels of %1 at %2</source>
        <extracomment>%1: a package; %2: a host name</extracomment>
        <translation>Gearcheck は %2 で %1 の wheel を探せませんでした</translation>
    </message>
    <message>
        <source>It has gone on to the next source.</source>
        <translation>次の入手先に進みました。</translation>
    </message>
    <message>
        <source>If a ready wheel would spare you a build, try again later or name a mirror.</source>
        <translation>ビルド済みの wheel でビルドを省けそうなら、あとでやり直すか、ミラーを指定してください。</translation>
    </message>
    <message>
        <source>%1 is left out</source>
        <translation>%1 は除外されます</translation>
    </message>
    <message>
        <source>No ready wheel fits this set, and you have not agreed to a build.</source>
        <translation>このセットに合うビルド済みの wheel がなく、ビルドへの同意もありません。</translation>
    </message>
    <message>
        <source>These are compiled on this computer: %1</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>このパソコンでコンパイルするもの: %1</translation>
    </message>
    <message>
        <source>A third party should have ready wheels of %1</source>
        <translation>サードパーティに %1 のビルド済み wheel があるはずです</translation>
    </message>
    <message>
        <source>They would spare you the build, but they do not come from the package&apos;s makers.</source>
        <translation>使えばビルドを省けますが、パッケージの開発元が提供するものではありません。</translation>
    </message>
    <message>
        <source>Gearcheck contacts it only if you agree.</source>
        <translation>Gearcheck は、同意があった場合にだけそこへ接続します。</translation>
    </message>
    <message>
        <source>A compiler comes with this set: %1</source>
        <extracomment>%1: the compilers and their versions</extracomment>
        <translation>このセットにはコンパイラが付属します: %1</translation>
    </message>
    <message>
        <source>Only environments that need it use it, and they share one copy.</source>
        <translation>必要とする環境だけが使い、1 つのコピーを共有します。</translation>
    </message>
    <message>
        <source>You need no CUDA toolkit and no administrator for it.</source>
        <translation>CUDA ツールキットも管理者の権限も要りません。</translation>
    </message>
    <message>
        <source>nvcc %2 takes the place of nvcc %1</source>
        <extracomment>%1, %2: versions</extracomment>
        <translation>nvcc %1 の代わりに nvcc %2 を使います</translation>
    </message>
    <message>
        <source>Your conda channel does not have that release. PyTorch only warns of such a difference, but DeepSpeed may refuse it.</source>
        <translation>お使いの conda チャンネルには、そのリリースがありません。この違いに対して PyTorch は警告するだけですが、DeepSpeed は拒否することがあります。</translation>
    </message>
    <message>
        <source>Your conda channel has no compiler for this set</source>
        <translation>お使いの conda チャンネルに、このセット用のコンパイラがありません</translation>
    </message>
    <message>
        <source>The evidence names the releases of CUDA that Gearcheck looked for.</source>
        <translation>Gearcheck が探した CUDA のリリースは「根拠」にあります。</translation>
    </message>
    <message>
        <source>Use another mirror of conda-forge, or install a CUDA toolkit from NVIDIA.</source>
        <translation>conda-forge の別のミラーを使うか、NVIDIA の CUDA ツールキットをインストールしてください。</translation>
    </message>
    <message>
        <source>This build of %1 has no GPU code</source>
        <translation>この %1 のビルドには GPU 用のコードがありません</translation>
    </message>
    <message>
        <source>It was compiled for the CPU only.</source>
        <translation>CPU 専用にコンパイルされています。</translation>
    </message>
    <message>
        <source>This package&apos;s setup.py does not work on Python 3.13</source>
        <translation>このパッケージの setup.py は Python 3.13 では動きません</translation>
    </message>
    <message>
        <source>It reads its version with exec() and locals(), whose rules changed in Python 3.13.</source>
        <translation>バージョンの読み取りに exec() と locals() を使っていますが、その仕様が Python 3.13 で変わりました。</translation>
    </message>
    <message>
        <source>Use an environment with Python 3.12.</source>
        <translation>Python 3.12 の環境を使ってください。</translation>
    </message>
    <message>
        <source>This extension does not compile with this PyTorch</source>
        <translation>この拡張機能は、この PyTorch ではコンパイルできません</translation>
    </message>
    <message>
        <source>It asks for C++17, and PyTorch&apos;s headers need C++20 from 2.14 on.</source>
        <translation>C++17 を指定していますが、PyTorch 2.14 以降のヘッダーには C++20 が必要です。</translation>
    </message>
    <message>
        <source>Use torch&lt;2.14, or a newer release of the extension.</source>
        <translation>torch&lt;2.14 か、拡張機能のより新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Build Tools, which takes an administrator and several gigabytes, or use WSL2. The command is: %3</source>
        <translation>Microsoft の Build Tools をインストールするか (管理者の権限と数ギガバイトの容量が必要)、WSL2 を使ってください。コマンド: %3</translation>
    </message>
    <message>
        <source>This computer has no C++ compiler</source>
        <translation>このパソコンには C++ コンパイラがありません</translation>
    </message>
    <message>
        <source>Compiling on Windows needs Visual Studio 2019 or later, or its Build Tools.</source>
        <translation>Windows でコンパイルするには、Visual Studio 2019 以降か、その Build Tools が必要です。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Build Tools, which takes an administrator and several gigabytes, or use WSL2. The command is: %1</source>
        <translation>Microsoft の Build Tools をインストールするか (管理者の権限と数ギガバイトの容量が必要)、WSL2 を使ってください。コマンド: %1</translation>
    </message>
    <message>
        <source>%1 does not work with this PyTorch as it is</source>
        <translation>%1 は、そのままではこの PyTorch で動きません</translation>
    </message>
    <message>
        <source>It was written for %2, which this GPU or request rules out. The evidence has the error that it ends in.</source>
        <extracomment>%2: a requirement, such as numpy&lt;2</extracomment>
        <translation>%2 向けに書かれていますが、この GPU または指定された内容では、それを使えません。発生するエラーは「根拠」にあります。</translation>
    </message>
    <message>
        <source>nvcc %1 and CUDA&apos;s headers come from conda-forge, with no change to your system.</source>
        <translation>nvcc %1 と CUDA のヘッダーは conda-forge から入手します。システムは変更しません。</translation>
    </message>
    <message>
        <source>The project has CUDA code, such as %1, so it needs nvcc.</source>
        <extracomment>%1: a file</extracomment>
        <translation>プロジェクトに %1 などの CUDA コードがあるため、nvcc が必要です。</translation>
    </message>
    <message>
        <source>%1 should have a ready wheel at %2</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation>%1 のビルド済み wheel が %2 にあるはずです</translation>
    </message>
    <message>
        <source>This release was chosen because %1 has a ready wheel for it.</source>
        <extracomment>%1: a package</extracomment>
        <translation>このリリース用のビルド済み wheel が %1 にあるため、これを選びました。</translation>
    </message>
    <message>
        <source>It has no wheel, so its build code would run.</source>
        <translation>wheel がないため、ビルド用コードが実行されることになります。</translation>
    </message>
    <message>
        <source>Until you agree to a build, it is installed only if there is a ready wheel.</source>
        <translation>ビルドに同意するまでは、ビルド済みの wheel がある場合にだけインストールします。</translation>
    </message>
    <message>
        <source>Gearcheck looks for the nvcc that fits the set instead.</source>
        <translation>代わりに、Gearcheck がセットに合う nvcc を探します。</translation>
    </message>
    <message>
        <source>Their build code runs when you go on, for a minute or for hours. The result is kept for other environments.</source>
        <translation>先へ進むと、ビルド用コードが実行されます。1 分で終わることも、数時間かかることもあります。結果は他の環境でも使えるように保存されます。</translation>
    </message>
    <message>
        <source>The project&apos;s pins had to move, so that its CUDA code can be compiled</source>
        <translation>CUDA コードをコンパイルできるように、プロジェクトの固定バージョンを変更する必要がありました</translation>
    </message>
    <message>
        <source>Gearcheck has a compiler only for CUDA %1 and later, and took the nearest releases for that.</source>
        <translation>Gearcheck が用意できるコンパイラは CUDA %1 以降用のため、それに合う最も近いリリースを選びました。</translation>
    </message>
    <message>
        <source>Read the changed lines before you go on. If you have the older CUDA toolkit, choose the pinned framework yourself.</source>
        <translation>先に進む前に、変更された行を確認してください。古い CUDA ツールキットをお持ちの場合は、固定バージョンのフレームワークをご自身で選んでください。</translation>
    </message>
    <message>
        <source>Optional groups that are not installed: %1</source>
        <translation>インストールしないオプショングループ: %1</translation>
    </message>
    <message>
        <source>The project keeps them apart from its main list.</source>
        <translation>プロジェクトはこれらをメインのリストとは分けています。</translation>
    </message>
    <message>
        <source>To add one, tick it under “Optional groups”, or name it with --extra.</source>
        <translation>追加するには、「オプショングループ」でチェックを入れるか、--extra で指定してください。</translation>
    </message>
    <message>
        <source>The project has a group for GPUs: %1</source>
        <translation>プロジェクトに GPU 用のグループがあります: %1</translation>
    </message>
    <message>
        <source>%2 lists it as optional, so it is not installed.</source>
        <extracomment>%2: a file</extracomment>
        <translation>%2 でオプションとされているため、インストールしません。</translation>
    </message>
    <message>
        <source>To add it, tick it under “Optional groups”, or add --extra %1.</source>
        <translation>追加するには、「オプショングループ」でチェックを入れるか、--extra %1 を付けてください。</translation>
    </message>
    <message>
        <source>No framework was found in the project&apos;s files</source>
        <translation>プロジェクトのファイルにフレームワークが見つかりませんでした</translation>
    </message>
    <message>
        <source>Its lists, notes and imports name none that Gearcheck knows. One of its packages may still bring one.</source>
        <translation>リスト、説明、インポートのどれにも、Gearcheck が知っているものはありません。ただし、いずれかのパッケージと一緒に入ることはあります。</translation>
    </message>
    <message>
        <source>Which framework does it use? Choose that too, unless it needs no GPU.</source>
        <translation>どのフレームワークを使うプロジェクトですか？GPU が不要な場合を除き、それも選んでください。</translation>
    </message>
    <message>
        <source>Gearcheck knows no package for: %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>対応するパッケージが Gearcheck にはわかりません: %1</translation>
    </message>
    <message>
        <source>The project imports this. One of its packages may provide it; Gearcheck never installs a guessed name.</source>
        <translation>プロジェクトはこれをインポートしています。いずれかのパッケージに含まれている可能性があります。Gearcheck が名前を推測してインストールすることはありません。</translation>
    </message>
    <message>
        <source>The test after the install shows whether it is missing. If it is, look in the project&apos;s README.</source>
        <translation>足りないかどうかは、インストール後のテストでわかります。足りない場合は、プロジェクトの README を見てください。</translation>
    </message>
    <message>
        <source>The project&apos;s code has not been read yet</source>
        <translation>プロジェクトのコードはまだ読み込まれていません</translation>
    </message>
    <message>
        <source>That takes a Python, which Gearcheck fetches for an install. The project&apos;s imports and setup.py may add packages.</source>
        <translation>それには Python が必要で、Gearcheck はインストール時に取得します。プロジェクトのインポートや setup.py によってパッケージが増えることがあります。</translation>
    </message>
    <message>
        <source>For the whole list, use install --dry-run.</source>
        <translation>リスト全体を見るには、install --dry-run を使ってください。</translation>
    </message>
    <message>
        <source>The project&apos;s submodules are empty: %1</source>
        <translation>プロジェクトのサブモジュールが空です: %1</translation>
    </message>
    <message>
        <source>A zip or a plain clone does not have their files, and the project may not run without them.</source>
        <translation>zip や通常のクローンにはそのファイルが含まれず、それがないとプロジェクトが動かないことがあります。</translation>
    </message>
    <message>
        <source>Give Gearcheck the project&apos;s git URL instead, or run “git submodule update --init --recursive” in a clone.</source>
        <translation>代わりにプロジェクトの git URL を Gearcheck に渡すか、クローン内で「git submodule update --init --recursive」を実行してください。</translation>
    </message>
    <message>
        <source>%1 runs on the CPU, so that %2 can use the GPU</source>
        <extracomment>%1, %2: frameworks</extracomment>
        <translation>%2 が GPU を使えるように、%1 は CPU で動かします</translation>
    </message>
    <message>
        <source>The project mostly uses %2. Having both on the GPU would take other versions or WSL2, or cannot be done.</source>
        <extracomment>%2: a framework</extracomment>
        <translation>プロジェクトは主に %2 を使います。両方を GPU で動かすには別のバージョンか WSL2 が必要で、できない場合もあります。</translation>
    </message>
    <message>
        <source>To have it on the GPU all the same, choose %3 as well as the project.</source>
        <extracomment>%3: a framework</extracomment>
        <translation>それでも GPU で動かすには、プロジェクトに加えて %3 も選んでください。</translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of %1</source>
        <extracomment>%1: a date</extracomment>
        <translation>バージョン固定のないパッケージは %1 時点のものを使います</translation>
    </message>
    <message>
        <source>Those are the releases that the project&apos;s code was written for. Only what your GPU needs is newer.</source>
        <translation>プロジェクトのコードは、これらのリリース向けに書かれています。新しくするのは GPU に必要なものだけです。</translation>
    </message>
    <message>
        <source>For today&apos;s releases, use --as-of today.</source>
        <translation>今日時点のリリースにするには、--as-of today を使ってください。</translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of today</source>
        <translation>バージョン固定のないパッケージは今日時点のものを使います</translation>
    </message>
    <message>
        <source>The package sources have no set for the project&apos;s own date, %1.</source>
        <translation>パッケージの入手先に、プロジェクトの日付（%1）に合うセットがありません。</translation>
    </message>
    <message>
        <source>If the project&apos;s imports fail, Gearcheck looks for older releases.</source>
        <translation>プロジェクトのインポートが失敗した場合、Gearcheck は古いリリースを探します。</translation>
    </message>
    <message>
        <source>Python %1 takes the place of %2</source>
        <extracomment>%1, %2: Python versions</extracomment>
        <translation>%2 の代わりに Python %1 を使います</translation>
    </message>
    <message>
        <source>%3 has no wheel for Python %2.</source>
        <extracomment>%2: a Python version; %3: a package</extracomment>
        <translation>%3 には Python %2 用の wheel がありません。</translation>
    </message>
    <message>
        <source>To keep another Python, choose it yourself.</source>
        <translation>別の Python を使うには、ご自身で選んでください。</translation>
    </message>
    <message>
        <source>Some of the project&apos;s pins had to move: %1</source>
        <translation>プロジェクトの固定バージョンの一部を変更する必要がありました: %1</translation>
    </message>
    <message>
        <source>They conflict with the set that runs here, or have no wheel for its Python. The others stay.</source>
        <translation>ここで動くセットと競合するか、その Python 用の wheel がありません。ほかはそのままです。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <extracomment>%1: a package</extracomment>
        <translation>除外: %1</translation>
    </message>
    <message>
        <source>The project imports this and lists it nowhere, and no release of it fits the other packages.</source>
        <translation>プロジェクトはこれをインポートしていますが、どのリストにもなく、ほかのパッケージに合うリリースもありません。</translation>
    </message>
    <message>
        <source>The test after the install shows whether the project needs it.</source>
        <translation>プロジェクトに必要かどうかは、インストール後のテストでわかります。</translation>
    </message>
    <message>
        <source>The versions in %1 are kept where they run here.</source>
        <extracomment>%1: a file</extracomment>
        <translation>%1 のバージョンは、ここで動くものはそのまま使います。</translation>
    </message>
    <message>
        <source>Unpinned packages are taken as of %1, to suit the age of the project.</source>
        <extracomment>%1: a date</extracomment>
        <translation>プロジェクトの時期に合わせて、バージョン固定のないパッケージは %1 時点のものを使います。</translation>
    </message>
    <message>
        <source>Its pin does not fit the set that runs here.</source>
        <translation>その固定バージョンは、ここで動くセットに合いません。</translation>
    </message>
    <message>
        <source>The project is a package itself. Installing it runs its build code, and gives you its commands.</source>
        <translation>プロジェクト自体がパッケージです。インストールするとビルド用コードが実行され、そのコマンドが使えるようになります。</translation>
    </message>
    <message>
        <source>No list names it, but the project imports it.</source>
        <translation>どのリストにもありませんが、プロジェクトがインポートしています。</translation>
    </message>
    <message>
        <source>No list says this, but the project&apos;s notes do.</source>
        <translation>どのリストにもありませんが、プロジェクトの説明に書かれています。</translation>
    </message>
    <message>
        <source>Only the project&apos;s notes name it, and its main code does not import it.</source>
        <translation>プロジェクトの説明に書かれているだけで、主要なコードはインポートしていません。</translation>
    </message>
    <message>
        <source>This is the same package, built for the GPU.</source>
        <translation>同じパッケージの GPU 向けビルドです。</translation>
    </message>
    <message>
        <source>The project&apos;s override takes its place.</source>
        <translation>代わりに、プロジェクトの上書き指定を使います。</translation>
    </message>
    <message>
        <source>The project needs %1, which is not installed</source>
        <extracomment>%1: a module</extracomment>
        <translation>プロジェクトに必要な %1 がインストールされていません</translation>
    </message>
    <message>
        <source>%2 leads to that import.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation>このインポートは %2 から行われます。</translation>
    </message>
    <message>
        <source>Add the package %3.</source>
        <translation>パッケージ %3 を追加してください。</translation>
    </message>
    <message>
        <source>The project needs %1, and Gearcheck knows no package for it</source>
        <extracomment>%1: a module</extracomment>
        <translation>プロジェクトには %1 が必要ですが、対応するパッケージが Gearcheck にはわかりません</translation>
    </message>
    <message>
        <source>%2 leads to that import. A package of the same name may be something else, so Gearcheck does not guess.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation>このインポートは %2 から行われます。同名のパッケージが別物のこともあるため、Gearcheck は推測しません。</translation>
    </message>
    <message>
        <source>Look it up in the project&apos;s README, and add it with --with.</source>
        <translation>プロジェクトの README で調べて、--with で追加してください。</translation>
    </message>
    <message>
        <source>A package is too new for the project: %1 fails</source>
        <extracomment>%1: a function or other name</extracomment>
        <translation>パッケージがプロジェクトには新しすぎます: %1 が失敗します</translation>
    </message>
    <message>
        <source>Install %3.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation>%3 をインストールしてください。</translation>
    </message>
    <message>
        <source>The project&apos;s %1 cannot be imported</source>
        <extracomment>%1: a module</extracomment>
        <translation>プロジェクトの %1 をインポートできません</translation>
    </message>
    <message>
        <source>It fails at %2. The evidence has the error.</source>
        <extracomment>%2: a file and line</extracomment>
        <translation>%2 で失敗します。エラーは「根拠」にあります。</translation>
    </message>
    <message>
        <source>Search the project&apos;s issues for that error.</source>
        <translation>プロジェクトの Issue でそのエラーを検索してください。</translation>
    </message>
    <message>
        <source>Python crashed while it imported %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>%1 のインポート中に Python がクラッシュしました</translation>
    </message>
    <message>
        <source>Importing %1 had not finished when the time ran out</source>
        <extracomment>%1: a module</extracomment>
        <translation>%1 のインポートが時間内に終わりませんでした</translation>
    </message>
    <message>
        <source>It may download or compile something, so Gearcheck could not tell whether it works.</source>
        <translation>何かをダウンロードまたはコンパイルしている可能性があり、Gearcheck は動くかどうかを判断できませんでした。</translation>
    </message>
    <message>
        <source>Some other modules of %1 cannot be imported</source>
        <extracomment>%1: the project</extracomment>
        <translation>%1 のほかのモジュールの一部をインポートできません</translation>
    </message>
    <message>
        <source>If you need one of them, add the package or optional group that its error names.</source>
        <translation>必要なものがあれば、そのエラーに示されたパッケージかオプショングループを追加してください。</translation>
    </message>
    <message>
        <source>The project&apos;s folder is gone: %1</source>
        <translation>プロジェクトのフォルダーがなくなっています: %1</translation>
    </message>
    <message>
        <source>Its imports were not tested.</source>
        <translation>インポートはテストしていません。</translation>
    </message>
    <message>
        <source>If you have moved it, install the project into this environment again.</source>
        <translation>移動した場合は、プロジェクトをこの環境にもう一度インストールしてください。</translation>
    </message>
    <message>
        <source>The project cannot work with any set that this GPU runs</source>
        <translation>この GPU で動くどのセットでも、プロジェクトは動きません</translation>
    </message>
    <message>
        <source>%1 leads to %2, which needs %3. No such release runs here.</source>
        <extracomment>%1: a file and line; %2: a module; %3: a requirement, such as numpy&lt;2</extracomment>
        <translation>%1 から %2 が使われ、それには %3 が必要です。該当するリリースはここでは動きません。</translation>
    </message>
    <message>
        <source>Change that code, look for a newer version of the project, or use the CPU or an older GPU.</source>
        <translation>そのコードを変更するか、プロジェクトの新しいバージョンを探すか、CPU または古い GPU を使ってください。</translation>
    </message>
    <message>
        <source>The project needs an older set than this environment can hold</source>
        <translation>プロジェクトには、この環境には入れられない古いセットが必要です</translation>
    </message>
    <message>
        <source>%1 leads to %2, which needs %3. That needs another Python.</source>
        <extracomment>%1: a file and line; %2: a module; %3: a requirement, such as numpy&lt;2</extracomment>
        <translation>%1 から %2 が使われ、それには %3 が必要です。そのためには別の Python が必要です。</translation>
    </message>
    <message>
        <source>Install the project into a new environment, with %3 as one more package.</source>
        <extracomment>%3: a requirement, such as numpy&lt;2</extracomment>
        <translation>%3 を追加のパッケージにして、プロジェクトを新しい環境にインストールしてください。</translation>
    </message>
    <message>
        <source>Gearcheck could not install %1</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation>Gearcheck は %1 をインストールできませんでした</translation>
    </message>
    <message>
        <source>The environment is as it was before that try. The evidence has the details.</source>
        <translation>環境は試す前の状態のままです。詳細は「根拠」にあります。</translation>
    </message>
    <message>
        <source>%1 is not used</source>
        <extracomment>%1: a file</extracomment>
        <translation>%1 は使用されません</translation>
    </message>
    <message>
        <source>It is damaged, larger than 16 MB, or names no versions.</source>
        <translation>破損しているか、16 MB を超えているか、バージョンが書かれていません。</translation>
    </message>
    <message>
        <source>To get the project&apos;s own versions, restore that file.</source>
        <translation>プロジェクト自身のバージョンを使うには、そのファイルを復元してください。</translation>
    </message>
    <message>
        <source>Later releases lack a name that the project imports here.</source>
        <translation>それ以降のリリースには、プロジェクトがここでインポートする名前がありません。</translation>
    </message>
    <message>
        <source>Close the program, and run the commands.</source>
        <translation>プログラムを閉じて、コマンドを実行してください。</translation>
    </message>
    <message>
        <source>The commands install %1 for CUDA %2.</source>
        <extracomment>%1: a list of packages; %2: a CUDA version</extracomment>
        <translation>これらのコマンドは、CUDA %2 用の %1 をインストールします。</translation>
    </message>
    <message>
        <source>The log does not name the GPU, so a recent one is assumed. For a GTX, add the output of nvidia-smi to the log first.</source>
        <translation>ログに GPU の名前がないため、最近の GPU と仮定しています。GTX の場合は、先に nvidia-smi の出力をログに追加してください。</translation>
    </message>
    <message>
        <source>The log does not show which Python ran. Use the terminal and the environment in which you start the program.</source>
        <translation>どの Python が実行されたか、ログからはわかりません。プログラムを起動するときと同じターミナルと環境を使ってください。</translation>
    </message>
    <message>
        <source>%1 has its own Python, which a plain “pip” does not reach.</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 には専用の Python があり、単に「pip」を実行してもその Python には反映されません。</translation>
    </message>
    <message>
        <source>%1 has its own Python. Run the commands in its folder.</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 には専用の Python があります。コマンドはそのアプリケーションのフォルダーで実行してください。</translation>
    </message>
    <message>
        <source>The commands are for the Command Prompt.</source>
        <translation>これらのコマンドはコマンド プロンプト用です。</translation>
    </message>
    <message>
        <source>The commands are for PowerShell.</source>
        <translation>これらのコマンドは PowerShell 用です。</translation>
    </message>
    <message>
        <source>You can also start %1 with %2.</source>
        <extracomment>%1: an application; %2: a command-line option</extracomment>
        <translation>%2 を付けて %1 を起動することもできます。</translation>
    </message>
    <message>
        <source>To run on the CPU, start %1 with %2.</source>
        <extracomment>%1: an application; %2: a command-line option</extracomment>
        <translation>CPU で動かすには、%2 を付けて %1 を起動してください。</translation>
    </message>
    <message>
        <source>For the exact fix, run the command and add its output to the log.</source>
        <translation>正確な対処法を知るには、コマンドを実行して、その出力をログに追加してください。</translation>
    </message>
    <message>
        <source>Close the program, and install %1.</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation>プログラムを閉じて、%1 をインストールしてください。</translation>
    </message>
    <message>
        <source>The error comes from %1, which does not fit a package that it uses. Upgrade %1.</source>
        <extracomment>%1: a package</extracomment>
        <translation>エラーの発生元は %1 で、自身が使うパッケージと合っていません。%1 をアップグレードしてください。</translation>
    </message>
    <message>
        <source>The error comes from %1, not from PyTorch. Programs run without it, so uninstall it.</source>
        <translation>エラーの発生元は PyTorch ではなく %1 です。なくてもプログラムは動くので、アンインストールしてください。</translation>
    </message>
    <message>
        <source>%1 was built for CUDA %2, and PyTorch was not. Both need the same CUDA.</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 は CUDA %2 向けにビルドされていますが、PyTorch は違います。両方の CUDA をそろえる必要があります。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s wheel with this library, and put its folder on the library path. Do not rename libraries or download single DLLs.</source>
        <translation>このライブラリを含む NVIDIA の wheel をインストールし、そのフォルダーをライブラリパスに加えてください。ライブラリの名前を変えたり、DLL を単体でダウンロードしたりしないでください。</translation>
    </message>
    <message>
        <source>PyTorch has this library. Put its folder on the PATH.</source>
        <translation>このライブラリは PyTorch に含まれています。そのフォルダーを PATH に加えてください。</translation>
    </message>
    <message>
        <source>The program must call onnxruntime.preload_dlls() or import torch before it loads a model.</source>
        <translation>プログラムは、モデルを読み込む前に onnxruntime.preload_dlls() を呼び出すか、import torch を実行する必要があります。</translation>
    </message>
    <message>
        <source>nvcc is CUDA %1, and PyTorch was built with CUDA %2. Install the CUDA %2 toolkit and point CUDA_HOME at it, or change PyTorch to CUDA %1.</source>
        <translation>nvcc は CUDA %1 のものですが、PyTorch は CUDA %2 でビルドされています。CUDA %2 のツールキットをインストールして CUDA_HOME をその場所に設定するか、PyTorch を CUDA %1 用に変更してください。</translation>
    </message>
    <message>
        <source>Then repeat your install with --no-build-isolation, so that the build finds these packages.</source>
        <translation>そのあと、ビルド時にこれらのパッケージが見つかるように、--no-build-isolation を付けてインストールをやり直してください。</translation>
    </message>
    <message>
        <source>An embedded Python lacks the folders include and libs, which compilers need. Copy them into it from a full Python of the same version. They are not the folder Lib.</source>
        <translation>埋め込み版の Python には、コンパイラーに必要な include と libs のフォルダーがありません。同じバージョンの通常版の Python からコピーしてください。Lib フォルダーとは別のものです。</translation>
    </message>
    <message>
        <source>Triton&apos;s own package is for Linux. On Windows, use the triton-windows that matches PyTorch.</source>
        <translation>Triton の公式パッケージは Linux 用です。Windows では、PyTorch に合う triton-windows を使ってください。</translation>
    </message>
    <message>
        <source>This is usual after sleep. Stop the programs that use the GPU and reload the module nvidia_uvm, or restart the computer.</source>
        <translation>スリープのあとによく起こります。GPU を使っているプログラムを終了して nvidia_uvm モジュールを読み込み直すか、パソコンを再起動してください。</translation>
    </message>
    <message>
        <source>%1 is an AMD GPU, so CUDA and NVIDIA&apos;s driver do not work with it. Most Radeon RX 6000 and later run PyTorch&apos;s ROCm build: see https://rocm.docs.amd.com.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 は AMD の GPU なので、CUDA と NVIDIA のドライバーは使えません。Radeon RX 6000 以降の多くでは PyTorch の ROCm ビルドが動きます。https://rocm.docs.amd.com を参照してください。</translation>
    </message>
    <message>
        <source>%1 is an Intel GPU, so CUDA and NVIDIA&apos;s driver do not work with it. It runs PyTorch&apos;s XPU build, in programs that support “xpu”.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 は Intel の GPU なので、CUDA と NVIDIA のドライバーは使えません。「xpu」に対応したプログラムなら、PyTorch の XPU ビルドが動きます。</translation>
    </message>
    <message>
        <source>%1 is Intel&apos;s integrated graphics, so CUDA and NVIDIA&apos;s driver do not work with it. Run the program on the CPU.</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 は Intel の内蔵グラフィックスなので、CUDA と NVIDIA のドライバーは使えません。プログラムは CPU で実行してください。</translation>
    </message>
    <message>
        <source>If this laptop also has an NVIDIA GPU, turn off its eco or integrated-only mode.</source>
        <translation>このノートパソコンに NVIDIA の GPU もある場合は、エコモードや内蔵グラフィックス専用モードをオフにしてください。</translation>
    </message>
    <message>
        <source>If that does not help, import torch before PyQt and other packages, or go back to PyTorch 2.8.</source>
        <translation>それでも解決しない場合は、PyQt などのパッケージより先に torch をインポートするか、PyTorch 2.8 に戻してください。</translation>
    </message>
    <message>
        <source>Then delete Triton&apos;s caches: .triton/cache in your home folder, and torchinductor in the temporary folder.</source>
        <translation>そのあと、Triton のキャッシュを削除してください。ホームフォルダーの .triton/cache と、一時フォルダーの torchinductor です。</translation>
    </message>
    <message>
        <source>The project&apos;s own CUDA operators were not compiled. Install it again, with --no-build-isolation, once CUDA_HOME is set.</source>
        <translation>プロジェクト独自の CUDA 演算子がコンパイルされていません。CUDA_HOME を設定してから、--no-build-isolation を付けてプロジェクトをインストールし直してください。</translation>
    </message>
    <message>
        <source>A Mac has no CUDA. Choose the device “mps” or “cpu” in the program, and leave out packages that need CUDA.</source>
        <translation>Mac に CUDA はありません。プログラムでデバイスに「mps」か「cpu」を選び、CUDA が必要なパッケージは外してください。</translation>
    </message>
    <message>
        <source>On Windows, take PyTorch from AMD&apos;s own index, or the program&apos;s AMD download: see %1.</source>
        <extracomment>%1: a URL</extracomment>
        <translation>Windows では、AMD 専用のインデックスの PyTorch か、プログラムの AMD 版を使ってください。%1 を参照してください。</translation>
    </message>
    <message>
        <source>Set HSA_OVERRIDE_GFX_VERSION to 10.3.0 for a Radeon RX 6000, or to 11.0.0 for an RX 7000.</source>
        <translation>HSA_OVERRIDE_GFX_VERSION を、Radeon RX 6000 では 10.3.0 に、RX 7000 では 11.0.0 に設定してください。</translation>
    </message>
    <message>
        <source>The command is for Debian and Ubuntu.</source>
        <translation>このコマンドは Debian と Ubuntu 用です。</translation>
    </message>
    <message>
        <source>Run the command as administrator.</source>
        <translation>コマンドを管理者として実行してください。</translation>
    </message>
    <message>
        <source>Ready-made wheels of %1 are at %2. Take the one built for this Python, PyTorch and CUDA.</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation>%1 のビルド済みの wheel は %2 にあります。この Python、PyTorch、CUDA 向けのものを選んでください。</translation>
    </message>
    <message>
        <source>Most programs also run without %1, if you choose the attention “sdpa”.</source>
        <extracomment>%1: a package</extracomment>
        <translation>アテンションに「sdpa」を選べば、ほとんどのプログラムは %1 なしでも動きます。</translation>
    </message>
    <message>
        <source>Or uninstall %1, if you do not need it.</source>
        <translation>または、%1 が不要ならアンインストールしてください。</translation>
    </message>
    <message>
        <source>This attention needs an Ampere GPU (RTX 30) or later. Turn it off, or choose “sdpa” or “eager”.</source>
        <translation>このアテンションには Ampere (RTX 30) 以降の GPU が必要です。オフにするか、「sdpa」か「eager」を選んでください。</translation>
    </message>
    <message>
        <source>Triton must match PyTorch: 3.2 goes with PyTorch 2.6, 3.3 with 2.7, 3.4 with 2.8, and so on.</source>
        <translation>Triton は PyTorch に合わせる必要があります。PyTorch 2.6 には 3.2、2.7 には 3.3、2.8 には 3.4 という対応で、以降も同様です。</translation>
    </message>
    <message>
        <source>These Triton kernels need a newer GPU, usually Ampere (RTX 30) or later. Turn off torch.compile or the program&apos;s own kernels.</source>
        <translation>これらの Triton カーネルには、より新しい GPU が必要です。通常は Ampere (RTX 30) 以降です。torch.compile か、プログラム独自のカーネルをオフにしてください。</translation>
    </message>
    <message>
        <source>Before the RTX 40 series, Triton cannot compile fp8_e4m3fn. Choose fp8_e5m2, or turn off torch.compile.</source>
        <translation>RTX 40 シリーズより前の GPU では、Triton は fp8_e4m3fn をコンパイルできません。fp8_e5m2 を選ぶか、torch.compile をオフにしてください。</translation>
    </message>
    <message>
        <source>This GPU or build cannot compute with %1. Choose %2 as the program&apos;s dtype or compute type.</source>
        <extracomment>%1, %2: data types, such as float16</extracomment>
        <translation>この GPU またはビルドは %1 で計算できません。プログラムの dtype または計算タイプに %2 を選んでください。</translation>
    </message>
    <message>
        <source>The GPU or its driver lacks a CUDA feature, usually cudaMallocAsync or expandable_segments. Turn that off, or update the driver.</source>
        <translation>GPU またはそのドライバーが、CUDA のある機能に対応していません。たいていは cudaMallocAsync か expandable_segments です。その機能をオフにするか、ドライバーを更新してください。</translation>
    </message>
    <message>
        <source>Half precision fails with this GPU or model. If the error names the VAE, start with --no-half-vae.</source>
        <translation>この GPU またはモデルでは、半精度の計算が失敗します。エラーに VAE と出ている場合は、--no-half-vae を付けて起動してください。</translation>
    </message>
    <message>
        <source>For faster-whisper and WhisperX: ctranslate2 needs cuDNN 8 up to 4.4.0 and cuDNN 9 from 4.5, and PyTorch brings cuDNN 9 from 2.4 on.</source>
        <translation>faster-whisper と WhisperX の場合: ctranslate2 は 4.4.0 までは cuDNN 8、4.5 以降は cuDNN 9 を必要とし、PyTorch は 2.4 以降 cuDNN 9 を同梱しています。</translation>
    </message>
    <message>
        <source>torchcodec needs FFmpeg&apos;s shared libraries (on Windows a “shared” build on the PATH), and must match PyTorch. PyTorch and torchaudio 2.8 work without it.</source>
        <translation>torchcodec には FFmpeg の共有ライブラリ (Windows では PATH 上の「shared」ビルド) が必要で、バージョンも PyTorch に合わせる必要があります。PyTorch と torchaudio の 2.8 は、torchcodec なしで動きます。</translation>
    </message>
    <message>
        <source>torchvision 0.17 removed functional_tensor. In the file that imports it (in basicsr, degradations.py), you can write torchvision.transforms.functional instead.</source>
        <translation>functional_tensor は torchvision 0.17 で削除されました。これをインポートしているファイル (basicsr では degradations.py) で、代わりに torchvision.transforms.functional と書くこともできます。</translation>
    </message>
    <message>
        <source>In code that you can change, write float, int, bool or object in place of np.float and the like.</source>
        <translation>自分で変更できるコードでは、np.float などの代わりに float、int、bool、object と書いてください。</translation>
    </message>
    <message>
        <source>The program was written for Keras 2, and TensorFlow brings Keras 3 from 2.16 on. Install the tf-keras of TensorFlow&apos;s version.</source>
        <translation>このプログラムは Keras 2 向けに書かれていますが、TensorFlow 2.16 以降には Keras 3 が付属します。TensorFlow と同じバージョンの tf-keras をインストールしてください。</translation>
    </message>
    <message>
        <source>Close the program, and upgrade %1.</source>
        <translation>プログラムを閉じて、%1 をアップグレードしてください。</translation>
    </message>
    <message>
        <source>%1 and %2 do not fit each other. Upgrade both together.</source>
        <translation>%1 と %2 が合っていません。両方を一緒にアップグレードしてください。</translation>
    </message>
    <message>
        <source>If the project&apos;s requirements name a version of %1, install that one instead.</source>
        <translation>プロジェクトの要件に %1 のバージョンが指定されている場合は、代わりにそのバージョンをインストールしてください。</translation>
    </message>
    <message>
        <source>Close the program, and reinstall %1.</source>
        <translation>プログラムを閉じて、%1 を再インストールしてください。</translation>
    </message>
    <message>
        <source>Then repeat your install.</source>
        <translation>そのあと、インストールをやり直してください。</translation>
    </message>
    <message>
        <source>Repeat your command with %1.</source>
        <extracomment>%1: a command-line option</extracomment>
        <translation>%1 を付けて、コマンドをもう一度実行してください。</translation>
    </message>
    <message>
        <source>Install %1 instead, and change the name in the requirements too.</source>
        <extracomment>%1: a package</extracomment>
        <translation>代わりに %1 をインストールし、要件に書かれた名前も変更してください。</translation>
    </message>
    <message>
        <source>Use a 64-bit Python %1: make a new environment with it, and install the program there.</source>
        <translation>64 ビット版の Python %1 を使ってください。それで新しい環境を作り、そこにプログラムをインストールします。</translation>
    </message>
    <message>
        <source>%1 needs Python 3.10. Install it, set PYTHON to it in the start script, and rename the folder venv so that a new one is made.</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 には Python 3.10 が必要です。インストールして、起動スクリプトの PYTHON にそれを設定し、venv フォルダーが作り直されるように今のフォルダーの名前を変えてください。</translation>
    </message>
    <message>
        <source>The wheel&apos;s name must match this Python and system: cp311 is for Python 3.11, win_amd64 for Windows. The command shows the version.</source>
        <translation>wheel の名前は、この Python とシステムに合っている必要があります。cp311 は Python 3.11 用、win_amd64 は Windows 用です。バージョンは、このコマンドで確認できます。</translation>
    </message>
    <message>
        <source>PyTorch for Windows lacks libuv. Set USE_LIBUV=0. If that is not enough, start the script with python instead of torchrun, or use WSL2.</source>
        <translation>Windows 版の PyTorch には libuv がありません。USE_LIBUV=0 を設定してください。それでも解決しない場合は、torchrun ではなく python でスクリプトを起動するか、WSL2 を使ってください。</translation>
    </message>
    <message>
        <source>NCCL is for Linux only. Choose the backend “gloo”, run on one GPU without torchrun, or use WSL2.</source>
        <translation>NCCL は Linux 専用です。バックエンドに「gloo」を選ぶか、torchrun を使わずに 1 つの GPU で実行するか、WSL2 を使ってください。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s C++ Build Tools. Then work in the “x64 Native Tools Command Prompt”, which puts cl.exe on the PATH.</source>
        <translation>Microsoft の C++ Build Tools をインストールしてください。そのあとは、cl.exe が PATH に入る「x64 Native Tools Command Prompt」で作業してください。</translation>
    </message>
    <message>
        <source>Visual Studio 2022 from 17.10 on needs CUDA 12.4 or later. For an earlier CUDA, install the 2019 Build Tools (MSVC v142), and work in their x64 prompt.</source>
        <translation>Visual Studio 2022 の 17.10 以降には、CUDA 12.4 以降が必要です。それより前の CUDA では、2019 の Build Tools (MSVC v142) をインストールし、その x64 プロンプトで作業してください。</translation>
    </message>
    <message>
        <source>Install the CUDA toolkit of PyTorch&apos;s CUDA version from https://developer.nvidia.com/cuda-toolkit-archive, and point CUDA_HOME at it.</source>
        <translation>PyTorch の CUDA と同じバージョンの CUDA ツールキットを https://developer.nvidia.com/cuda-toolkit-archive からインストールし、CUDA_HOME をその場所に設定してください。</translation>
    </message>
    <message>
        <source>This nvcc is older than the GPU. The RTX 40 series needs CUDA 11.8 or later, and the RTX 50 series 12.8. Install such a toolkit, and point CUDA_HOME at it.</source>
        <translation>この nvcc は GPU より古いものです。RTX 40 シリーズには CUDA 11.8 以降、RTX 50 シリーズには 12.8 以降が必要です。該当するツールキットをインストールし、CUDA_HOME をその場所に設定してください。</translation>
    </message>
    <message>
        <source>Install cuda-nvcc or the CUDA toolkit, and set XLA_FLAGS=--xla_gpu_cuda_data_dir= to the folder that holds nvvm/libdevice.</source>
        <translation>cuda-nvcc か CUDA ツールキットをインストールし、XLA_FLAGS=--xla_gpu_cuda_data_dir= に nvvm/libdevice のあるフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The compilers used up the memory. Build with fewer jobs, or take a ready-made wheel.</source>
        <translation>コンパイラーがメモリを使い切りました。ジョブ数を減らしてビルドするか、ビルド済みの wheel を使ってください。</translation>
    </message>
    <message>
        <source>Enlarge Windows&apos; page file (virtual memory) on a disk with free space. Use fewer workers (num_workers=0), and close other programs.</source>
        <translation>空きのあるディスクで、Windows のページング ファイル (仮想メモリ) を大きくしてください。ワーカーを減らし (num_workers=0)、ほかのプログラムを閉じてください。</translation>
    </message>
    <message>
        <source>Start the container with --ipc=host or a larger --shm-size, or use fewer workers (num_workers=0).</source>
        <translation>--ipc=host を付けるか --shm-size を大きくしてコンテナーを起動してください。または、ワーカーを減らしてください (num_workers=0)。</translation>
    </message>
    <message>
        <source>The KV cache does not fit. Lower --max-model-len, raise --gpu-memory-utilization, or take a quantized model.</source>
        <translation>KV キャッシュが収まりません。--max-model-len を下げるか、--gpu-memory-utilization を上げるか、量子化されたモデルを使ってください。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, or lower --gpu-memory-utilization.</source>
        <translation>GPU を使っているほかのプログラムを閉じるか、--gpu-memory-utilization を下げてください。</translation>
    </message>
    <message>
        <source>Put fewer layers on the GPU (n_gpu_layers, num_gpu), shorten the context, or take a smaller quantization.</source>
        <translation>GPU に載せるレイヤーを減らすか (n_gpu_layers、num_gpu)、コンテキストを短くするか、より小さい量子化版を使ってください。</translation>
    </message>
    <message>
        <source>A container or job must be given the GPU: --gpus all for Docker, --nv for Apptainer and Singularity, --gres=gpu:1 for Slurm.</source>
        <translation>コンテナーやジョブには GPU を割り当てる必要があります。Docker では --gpus all、Apptainer と Singularity では --nv、Slurm では --gres=gpu:1 を指定します。</translation>
    </message>
    <message>
        <source>The index or mirror refuses the download. Choose PyPI itself or another mirror, in the program&apos;s settings or with --index-url.</source>
        <translation>インデックスまたはミラーがダウンロードを拒否しています。プログラムの設定か --index-url で、PyPI 本体か別のミラーを選んでください。</translation>
    </message>
    <message>
        <source>The model&apos;s file is incomplete, or is a web page or Git LFS pointer. Download it again, and compare its size.</source>
        <translation>モデルのファイルが不完全か、中身が Web ページまたは Git LFS のポインターです。もう一度ダウンロードして、サイズを比べてください。</translation>
    </message>
    <message>
        <source>Install the %1 that belongs to this PyTorch, from the same index.</source>
        <extracomment>%1: a package</extracomment>
        <translation>この PyTorch に対応する %1 を、同じインデックスからインストールしてください。</translation>
    </message>
    <message>
        <source>The failing kernel is an extension&apos;s, not PyTorch&apos;s. Rebuild that extension with TORCH_CUDA_ARCH_LIST set to the GPU&apos;s compute capability, and with --no-build-isolation and --no-cache-dir.</source>
        <translation>失敗しているカーネルは PyTorch ではなく拡張機能のものです。TORCH_CUDA_ARCH_LIST に GPU の Compute Capability を設定し、--no-build-isolation と --no-cache-dir を付けて、その拡張機能をビルドし直してください。</translation>
    </message>
    <message>
        <source>An AMD or Intel GPU needs a ROCm, XPU or DirectML build instead.</source>
        <translation>AMD や Intel の GPU には、代わりに ROCm、XPU、DirectML のいずれかのビルドが必要です。</translation>
    </message>
    <message>
        <source>Update the program or its plug-in, and install its requirements.txt again.</source>
        <translation>プログラムまたはそのプラグインを更新し、その requirements.txt をもう一度インストールしてください。</translation>
    </message>
    <message>
        <source>The program expects another release of %1. Upgrade %1 for a recent program, and downgrade %1 for an old one.</source>
        <translation>プログラムは %1 の別のリリースを前提にしています。新しいプログラムなら %1 をアップグレードし、古いプログラムなら %1 をダウングレードしてください。</translation>
    </message>
    <message>
        <source>If that does not help, downgrade %1.</source>
        <translation>それでも解決しない場合は、%1 をダウングレードしてください。</translation>
    </message>
    <message>
        <source>If more is missing, install the program&apos;s requirements.txt.</source>
        <translation>ほかにも足りないものがある場合は、プログラムの requirements.txt をインストールしてください。</translation>
    </message>
    <message>
        <source>A Jetson needs NVIDIA&apos;s own builds for its JetPack, not the usual ones: see https://docs.nvidia.com/deeplearning/frameworks/install-pytorch-jetson-platform.</source>
        <translation>Jetson には、通常のビルドではなく、その JetPack 向けの NVIDIA 独自のビルドが必要です。https://docs.nvidia.com/deeplearning/frameworks/install-pytorch-jetson-platform を参照してください。</translation>
    </message>
    <message>
        <source>From GCC 13 on, this code needs “#include &lt;cstdint&gt;”. Add that line to the failing file, or build with an older GCC.</source>
        <translation>GCC 13 以降では、このコードに「#include &lt;cstdint&gt;」が必要です。エラーになるファイルにその行を追加するか、古い GCC でビルドしてください。</translation>
    </message>
    <message>
        <source>Another package may have loaded its own copy first, often of OpenMP. Import torch before the other packages.</source>
        <translation>別のパッケージが、同梱のライブラリ (多くは OpenMP) を先に読み込んだ可能性があります。ほかのパッケージより先に torch をインポートしてください。</translation>
    </message>
    <message>
        <source>The RTX 50 series needs Triton 3.3 or later. Upgrade triton (on Windows triton-windows) together with PyTorch.</source>
        <translation>RTX 50 シリーズには Triton 3.3 以降が必要です。triton (Windows では triton-windows) を PyTorch と一緒にアップグレードしてください。</translation>
    </message>
    <message>
        <source>Install the TensorRT that this release names and put its lib folder on the PATH or LD_LIBRARY_PATH, or choose the provider “cuda” instead.</source>
        <translation>このリリースが指定する TensorRT をインストールして、その lib フォルダーを PATH か LD_LIBRARY_PATH に加えてください。または、代わりにプロバイダー「cuda」を選んでください。</translation>
    </message>
    <message>
        <source>“mim install” picks that wheel. Otherwise build from source with --no-build-isolation.</source>
        <translation>「mim install」がその wheel を選びます。それができない場合は、--no-build-isolation を付けてソースからビルドしてください。</translation>
    </message>
    <message>
        <source>If PyTorch is a CPU build, install its CUDA build first, from an index such as https://download.pytorch.org/whl/cu128.</source>
        <translation>PyTorch が CPU ビルドの場合は、先に https://download.pytorch.org/whl/cu128 などのインデックスから CUDA ビルドをインストールしてください。</translation>
    </message>
    <message>
        <source>Intel&apos;s extension needs libuv and the oneAPI runtime (setvars.bat). PyTorch&apos;s own build at https://download.pytorch.org/whl/xpu brings what it needs.</source>
        <translation>Intel の拡張機能には、libuv と oneAPI ランタイム (setvars.bat) が必要です。https://download.pytorch.org/whl/xpu にある PyTorch 公式のビルドには、必要なものが付属しています。</translation>
    </message>
    <message>
        <source>The library path is LD_LIBRARY_PATH on Linux, and PATH on Windows.</source>
        <translation>ライブラリパスとは、Linux では LD_LIBRARY_PATH、Windows では PATH のことです。</translation>
    </message>
    <message>
        <source>Accept the model&apos;s terms on its page, and log in with “hf auth login” or set HF_TOKEN.</source>
        <translation>モデルのページで利用条件に同意し、「hf auth login」でログインするか HF_TOKEN を設定してください。</translation>
    </message>
    <message>
        <source>An RTX 50 needs PyTorch from https://download.pytorch.org/whl/cu128 or later, and a GTX 900 or 10 from https://download.pytorch.org/whl/cu126 or earlier.</source>
        <translation>RTX 50 には https://download.pytorch.org/whl/cu128 以降の PyTorch が、GTX 900 や 10 には https://download.pytorch.org/whl/cu126 以前の PyTorch が必要です。</translation>
    </message>
    <message>
        <source>The extension was written for an older PyTorch. Take its latest source, or the PyTorch that it names. THC/THC.h needs torch&lt;1.11.</source>
        <translation>この拡張機能は古い PyTorch 向けに書かれています。最新のソースか、拡張機能が指定する PyTorch を使ってください。THC/THC.h には torch&lt;1.11 が必要です。</translation>
    </message>
    <message>
        <source>This nvcc no longer builds for that architecture. Remove it from TORCH_CUDA_ARCH_LIST or the build script, or use an older CUDA toolkit.</source>
        <translation>この nvcc は、そのアーキテクチャ向けのビルドにもう対応していません。TORCH_CUDA_ARCH_LIST かビルドスクリプトからそれを削除するか、古い CUDA ツールキットを使ってください。</translation>
    </message>
    <message>
        <source>Import the failing package first, or put the library that the error names into LD_PRELOAD.</source>
        <translation>エラーになるパッケージを最初にインポートするか、エラーに出ているライブラリを LD_PRELOAD に指定してください。</translation>
    </message>
    <message>
        <source>Use the start method “spawn”, or num_workers=0. For vLLM, set VLLM_WORKER_MULTIPROC_METHOD=spawn.</source>
        <translation>開始方式「spawn」か、num_workers=0 を使ってください。vLLM では VLLM_WORKER_MULTIPROC_METHOD=spawn を設定します。</translation>
    </message>
    <message>
        <source>Start at most one process for each GPU (--nproc_per_node), and give each its own with torch.cuda.set_device().</source>
        <translation>起動するプロセスは GPU ごとに 1 つまでにし (--nproc_per_node)、torch.cuda.set_device() で各プロセスに別々の GPU を割り当ててください。</translation>
    </message>
    <message>
        <source>Or take a later release of the package, which has a ready-made wheel, or install Rust with rustup.</source>
        <translation>または、ビルド済みの wheel がある、そのパッケージのより新しいリリースを使うか、rustup で Rust をインストールしてください。</translation>
    </message>
    <message>
        <source>In Docker, update Docker Desktop or the NVIDIA Container Toolkit first.</source>
        <translation>Docker では、先に Docker Desktop か NVIDIA Container Toolkit を更新してください。</translation>
    </message>
    <message>
        <source>A package could not be compiled. Take a ready-made wheel or an older Python, or install the C++ build tools and CMake.</source>
        <translation>パッケージをコンパイルできませんでした。ビルド済みの wheel か古い Python を使うか、C++ のビルドツールと CMake をインストールしてください。</translation>
    </message>
    <message>
        <source>To build where no GPU is visible, set TORCH_CUDA_ARCH_LIST to the GPU&apos;s compute capability, such as 8.6.</source>
        <translation>GPU が見えない場所でビルドするには、TORCH_CUDA_ARCH_LIST に GPU の Compute Capability (8.6 など) を設定してください。</translation>
    </message>
    <message>
        <source>Triton cannot compile its kernels</source>
        <translation>Triton がカーネルをコンパイルできません</translation>
    </message>
    <message>
        <source>It needs the folders include and libs, which this embedded Python lacks.</source>
        <translation>include と libs のフォルダーが必要ですが、この埋め込み版の Python にはありません。</translation>
    </message>
    <message>
        <source>Let Gearcheck add them.</source>
        <translation>Gearcheck で追加してください。</translation>
    </message>
    <message>
        <source>Nothing is broken here, so ignore these lines. If the program failed, paste the whole output, down to the last line.</source>
        <translation>ここには何も問題がないので、これらの行は無視してかまいません。プログラムが失敗した場合は、出力全体を最後の行まで貼り付けてください。</translation>
    </message>
    <message>
        <source>The program sees no AMD GPU</source>
        <translation>プログラムから AMD の GPU が見えません</translation>
    </message>
    <message>
        <source>ROCm may lack access to the GPU, or this build may not support it.</source>
        <translation>ROCm に GPU へのアクセス権がないか、このビルドがその GPU に対応していない可能性があります。</translation>
    </message>
    <message>
        <source>On Linux, add your user to the groups render and video, and log in again. Give a container /dev/kfd and /dev/dri. Do not install NVIDIA&apos;s driver or CUDA.</source>
        <translation>Linux では、自分のユーザーを render と video のグループに追加して、ログインし直してください。コンテナーには /dev/kfd と /dev/dri を渡してください。NVIDIA のドライバーや CUDA はインストールしないでください。</translation>
    </message>
    <message>
        <source>%2 is too new for this program</source>
        <extracomment>%2: a package</extracomment>
        <translation>%2 はこのプログラムには新しすぎます</translation>
    </message>
    <message>
        <source>The program uses %1, which %2 %3 removed.</source>
        <extracomment>%1: a function or other name; %2: a package; %3: its version</extracomment>
        <translation>プログラムは %1 を使っていますが、これは %2 %3 で削除されました。</translation>
    </message>
    <message>
        <source>Install a release of %2 before %3, or update the program.</source>
        <translation>%2 の %3 より前のリリースをインストールするか、プログラムを更新してください。</translation>
    </message>
    <message>
        <source>%2 is too old for this program</source>
        <extracomment>%2: a package</extracomment>
        <translation>%2 はこのプログラムには古すぎます</translation>
    </message>
    <message>
        <source>The program uses %1, which came with %2 %3.</source>
        <extracomment>%1: a function or other name; %2: a package; %3: its version</extracomment>
        <translation>プログラムは %1 を使っていますが、これは %2 %3 で追加されたものです。</translation>
    </message>
    <message>
        <source>Install %2 %3 or later.</source>
        <extracomment>%2: a package; %3: a version</extracomment>
        <translation>%2 %3 以降をインストールしてください。</translation>
    </message>
    <message>
        <source>%1 does not fit this release of %2</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>%1 は %2 のこのリリースに合いません</translation>
    </message>
    <message>
        <source>It uses a name that this release does not have.</source>
        <translation>このリリースにない名前を使っています。</translation>
    </message>
    <message>
        <source>Upgrade %1. If that does not help, install the release of %2 that %1 was written for, usually an older one.</source>
        <extracomment>%1, %2: packages</extracomment>
        <translation>%1 をアップグレードしてください。それでも解決しない場合は、%1 が前提とする %2 のリリース (たいていは古いもの) をインストールしてください。</translation>
    </message>
    <message>
        <source>The requested version of %1 does not fit another package</source>
        <translation>指定された %1 のバージョンが、ほかのパッケージと合いません</translation>
    </message>
    <message>
        <source>Change the pin of %1 in the requirements to %1%2, or remove it. Do not force the install with --no-deps.</source>
        <extracomment>%1: a package; %2: a range of versions, such as &lt;2</extracomment>
        <translation>要件にある %1 の固定バージョンを %1%2 に変更するか、固定を外してください。--no-deps で無理にインストールしないでください。</translation>
    </message>
    <message>
        <source>This Python was built without %1</source>
        <extracomment>%1: a module</extracomment>
        <translation>この Python は %1 なしでビルドされています</translation>
    </message>
    <message>
        <source>A system library was missing when it was compiled. pip cannot add that part.</source>
        <translation>コンパイル時にシステムのライブラリが足りませんでした。その部分は pip では追加できません。</translation>
    </message>
    <message>
        <source>Install the development packages, then build that Python again, or use your system&apos;s Python. Then make a new environment.</source>
        <translation>開発用パッケージをインストールしてからその Python をビルドし直すか、システムの Python を使ってください。そのあと、新しい環境を作ってください。</translation>
    </message>
    <message>
        <source>%1 is not installed on this system</source>
        <translation>このシステムに %1 がインストールされていません</translation>
    </message>
    <message>
        <source>A package needs it, and pip does not bring it.</source>
        <translation>あるパッケージに必要ですが、pip ではインストールされません。</translation>
    </message>
    <message>
        <source>Install it with your system&apos;s package manager, then open a new terminal.</source>
        <translation>システムのパッケージマネージャーでインストールしてから、新しいターミナルを開いてください。</translation>
    </message>
    <message>
        <source>The program needs the setting %1</source>
        <extracomment>%1: a setting, as NAME=VALUE</extracomment>
        <translation>プログラムには %1 の設定が必要です</translation>
    </message>
    <message>
        <source>It fails on this computer with the default.</source>
        <translation>既定のままでは、このパソコンで失敗します。</translation>
    </message>
    <message>
        <source>Set the environment variable %1.</source>
        <translation>環境変数 %1 を設定してください。</translation>
    </message>
    <message>
        <source>Activate the right environment and install the package that provides %1 with “python -m pip install”, using the Python that runs your program.</source>
        <extracomment>%1: a module</extracomment>
        <translation>正しい環境を有効化し、プログラムを実行する Python の「python -m pip install」で、%1 を提供するパッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>%1 would undo a part of this change</source>
        <translation>%1 がこの変更の一部を元に戻してしまいます</translation>
    </message>
    <message>
        <source>Its launcher installs packages by itself.</source>
        <translation>そのランチャーは、自動でパッケージをインストールします。</translation>
    </message>
    <message>
        <source>Turn that off before you start it.</source>
        <translation>起動する前に、その機能をオフにしてください。</translation>
    </message>
    <message>
        <source>This Python gets the folders include and libs</source>
        <translation>この Python に include と libs のフォルダーを追加します</translation>
    </message>
    <message>
        <source>Triton needs them. They come from conda-forge&apos;s Python of the same version.</source>
        <translation>Triton に必要なものです。conda-forge にある同じバージョンの Python から入手します。</translation>
    </message>
    <message>
        <source>Nothing is needed. Undo removes them too.</source>
        <translation>何もする必要はありません。元に戻すと、これらも削除されます。</translation>
    </message>
    <message>
        <source>That build needs NVIDIA driver %1 or later.</source>
        <translation>そのビルドには NVIDIA ドライバー %1 以降が必要です。</translation>
    </message>
    <message>
        <source>Then go on in the same terminal window. To keep the setting, put that line into the script that starts the program.</source>
        <translation>そのあとは同じターミナルウィンドウで続けてください。設定を残すには、その行をプログラムの起動スクリプトに入れてください。</translation>
    </message>
    <message>
        <source>The program&apos;s start options are in the file %1.</source>
        <translation>プログラムの起動オプションは、ファイル %1 に書かれています。</translation>
    </message>
    <message>
        <source>%1 reinstalls its own version of %2 at each start. To stop that, start it with %3.</source>
        <extracomment>%1: an application; %2: a list of packages; %3: a command-line option</extracomment>
        <translation>%1 は起動のたびに、%2 を自身が指定するものに戻します。これを止めるには、%3 を付けて起動してください。</translation>
    </message>
    <message>
        <source>%1 reinstalls its own version of %2 at each start. To stop that, change the version in the file %3 too.</source>
        <extracomment>%1: an application; %2: a list of packages; %3: a file</extracomment>
        <translation>%1 は起動のたびに、%2 を自身が指定するものに戻します。これを止めるには、その %3 にあるバージョンも変更してください。</translation>
    </message>
    <message>
        <source>The commands above apply to this too.</source>
        <translation>上のコマンドはこの問題にも対応します。</translation>
    </message>
    <message>
        <source>The failing code is in %1, so another release of %1 may work too.</source>
        <extracomment>%1: a package</extracomment>
        <translation>失敗したコードは %1 にあるため、%1 を別のリリースにしても解決する可能性があります。</translation>
    </message>
    <message>
        <source>The error comes from %1, not from the framework. That package needs a build made for this PyTorch and this GPU.</source>
        <translation>エラーの発生元はフレームワークではなく %1 です。この PyTorch とこの GPU に合うビルドが必要です。</translation>
    </message>
    <message>
        <source>From PyTorch 2.6 on, torch.load() refuses files that can run code (weights_only). Turn that check off only for a model that you trust, or update the program.</source>
        <translation>PyTorch 2.6 以降の torch.load() は、コードを実行できるファイルを拒否します (weights_only)。この制限は信頼できるモデルに限って解除するか、プログラムを更新してください。</translation>
    </message>
    <message>
        <source>This ROCm build has no code for this Radeon, but the code for a related chip usually runs on it. Do not install NVIDIA&apos;s driver or CUDA.</source>
        <translation>この ROCm ビルドにはこの Radeon 用のコードがありませんが、近いチップ用のコードでたいてい動きます。NVIDIA のドライバーや CUDA はインストールしないでください。</translation>
    </message>
    <message>
        <source>That package index has no PyTorch for this Python. Use the index of a later CUDA version, or Python 3.12.</source>
        <translation>そのパッケージインデックスには、この Python 用の PyTorch がありません。より新しい CUDA バージョンのインデックスか、Python 3.12 を使ってください。</translation>
    </message>
    <message>
        <source>Take the package from the same ROCm or XPU index as before, since PyPI&apos;s build is not for this GPU.</source>
        <translation>PyPI のビルドはこの GPU 用ではないため、前と同じ ROCm または XPU のインデックスから入手してください。</translation>
    </message>
    <message>
        <source>The library&apos;s folder is %1 in site-packages. Add it to LD_LIBRARY_PATH, or on Windows to PATH.</source>
        <extracomment>%1: a folder</extracomment>
        <translation>ライブラリのフォルダーは site-packages 内の %1 です。LD_LIBRARY_PATH (Windows では PATH) に加えてください。</translation>
    </message>
    <message>
        <source>Python 3.10 to 3.12 suit most projects. The command shows which version you have.</source>
        <translation>ほとんどのプロジェクトには Python 3.10 から 3.12 が適しています。今のバージョンは、このコマンドで確認できます。</translation>
    </message>
    <message>
        <source>Then activate the new environment with “source .venv/bin/activate”.</source>
        <translation>そのあと、「source .venv/bin/activate」で新しい環境を有効化してください。</translation>
    </message>
    <message>
        <source>The launcher, such as torchrun, belongs to another Python. Put the environment&apos;s bin folder first on the PATH, or use “python -m torch.distributed.run”.</source>
        <translation>ランチャー (torchrun など) が別の Python のものです。環境の bin フォルダーを PATH の先頭に置くか、「python -m torch.distributed.run」を使ってください。</translation>
    </message>
    <message>
        <source>The last release that uses the GPU on Windows without WSL2 is tensorflow 2.10, with Python 3.10, CUDA 11.2 and cuDNN 8.1.</source>
        <translation>WSL2 なしの Windows で GPU を使える最後のリリースは tensorflow 2.10 で、Python 3.10、CUDA 11.2、cuDNN 8.1 と組み合わせます。</translation>
    </message>
    <message>
        <source>Visual Studio lacks CUDA&apos;s integration. Copy the files in the CUDA toolkit&apos;s folder extras/visual_studio_integration/MSBuildExtensions into Visual Studio&apos;s folder BuildCustomizations.</source>
        <translation>Visual Studio に CUDA の統合機能が入っていません。CUDA ツールキットの extras/visual_studio_integration/MSBuildExtensions の中身を、Visual Studio の BuildCustomizations フォルダーにコピーしてください。</translation>
    </message>
    <message>
        <source>Install the CUDA toolkit&apos;s development libraries (cudart, cublas, curand), and add their folder to LIBRARY_PATH. For -lcuda, add the toolkit&apos;s “stubs” folder.</source>
        <translation>CUDA ツールキットの開発用ライブラリ (cudart、cublas、curand) をインストールし、そのフォルダーを LIBRARY_PATH に加えてください。-lcuda の場合は、ツールキットの「stubs」フォルダーを加えます。</translation>
    </message>
    <message>
        <source>Set PIP_CERT, SSL_CERT_FILE and REQUESTS_CA_BUNDLE to the path of the certificate&apos;s file.</source>
        <translation>その証明書のファイルを PIP_CERT、SSL_CERT_FILE、REQUESTS_CA_BUNDLE に指定してください。</translation>
    </message>
    <message>
        <source>A repository that Automatic1111 downloads is gone. Use the copy that Automatic1111&apos;s maintainer keeps, or switch to Automatic1111&apos;s dev branch.</source>
        <translation>Automatic1111 がダウンロードするリポジトリがなくなりました。Automatic1111 のメンテナーによるコピーか、Automatic1111 の dev ブランチを使ってください。</translation>
    </message>
    <message>
        <source>If the list that the command prints lacks compute capability %1, install a PyTorch build that has it. Otherwise rebuild the program&apos;s extension with TORCH_CUDA_ARCH_LIST=%1.</source>
        <translation>コマンドが表示する一覧に Compute Capability %1 がない場合は、それを含む PyTorch のビルドをインストールしてください。ある場合は、TORCH_CUDA_ARCH_LIST=%1 でプログラムの拡張機能をビルドし直してください。</translation>
    </message>
    <message>
        <source>DirectML is a slower alternative, and needs the package torch-directml.</source>
        <translation>より低速な DirectML を使うには、torch-directml パッケージが必要です。</translation>
    </message>
    <message>
        <source>If the missing module is a part of the project, start from the project&apos;s folder, or install that part with “pip install -e”.</source>
        <translation>見つからないモジュールがプロジェクトの一部なら、プロジェクトのフォルダーから起動するか、その部分を「pip install -e」でインストールしてください。</translation>
    </message>
    <message>
        <source>%1 is tied to one version of PyTorch, so take another release or container image of %1.</source>
        <extracomment>%1: a package</extracomment>
        <translation>%1 は特定の PyTorch でしか動かないため、%1 の別のリリースかコンテナーイメージを使ってください。</translation>
    </message>
    <message>
        <source>Or unset the SOCKS proxy (ALL_PROXY). You may have to do that first, for pip itself to work.</source>
        <translation>または、SOCKS プロキシ (ALL_PROXY) の設定を解除してください。pip 自体を動かすために、先に解除が必要なこともあります。</translation>
    </message>
    <message>
        <source>The program ran on the CPU. With an NVIDIA GPU, install PyTorch&apos;s CUDA build. Otherwise choose float32 (--no-half).</source>
        <translation>プログラムは CPU で実行されました。NVIDIA GPU がある場合は、PyTorch の CUDA ビルドをインストールしてください。ない場合は float32 を選んでください (--no-half)。</translation>
    </message>
    <message>
        <source>Install a build of it for this GPU, or rebuild it on this computer.</source>
        <translation>この GPU 用のビルドをインストールするか、このパソコンでビルドし直してください。</translation>
    </message>
    <message>
        <source>This %1 was built for newer GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation>この %1 は、もっと新しい GPU 向けのビルドです</translation>
    </message>
    <message>
        <source>Let Gearcheck install the build that runs on this GPU.</source>
        <translation>この GPU で動くビルドを Gearcheck でインストールしてください。</translation>
    </message>
    <message>
        <source>This %1 was built for older GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation>この %1 は、もっと古い GPU 向けのビルドです</translation>
    </message>
    <message>
        <source>This %1 cannot use a GPU</source>
        <extracomment>%1: a framework</extracomment>
        <translation>この %1 は GPU を使えません</translation>
    </message>
    <message>
        <source>It is the CPU-only build, so the %2 stays idle.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>CPU 専用ビルドのため、%2 は使われません。</translation>
    </message>
    <message>
        <source>%1 runs on the CPU here</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1 はここでは CPU で動きます</translation>
    </message>
    <message>
        <source>That is often intended, where another framework in the environment does the work on the %2.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>環境内の別のフレームワークが %2 で処理を行う場合は、あえてこうしていることがよくあります。</translation>
    </message>
    <message>
        <source>If this one should use the GPU too, let Gearcheck install its CUDA build.</source>
        <translation>こちらでも GPU を使いたい場合は、Gearcheck で CUDA ビルドをインストールしてください。</translation>
    </message>
    <message>
        <source>This %1 has no build for GPUs on Windows</source>
        <extracomment>%1: a framework</extracomment>
        <translation>この %1 には、Windows で GPU を使えるビルドがありません</translation>
    </message>
    <message>
        <source>Its makers publish only a CPU build for Windows, so the %2 stays idle. No toolkit changes that.</source>
        <extracomment>%2: a GPU&apos;s name</extracomment>
        <translation>開発元が Windows 向けには CPU 用のビルドしか公開していないため、%2 は使われません。ツールキットを入れても変わりません。</translation>
    </message>
    <message>
        <source>Set it up in WSL2, where the Linux build uses the GPU.</source>
        <translation>WSL2 にセットアップしてください。Linux 用のビルドなら GPU を使えます。</translation>
    </message>
    <message>
        <source>The cuDNN that %1 loads was built for newer GPUs</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1 が読み込む cuDNN は、もっと新しい GPU 向けのビルドです</translation>
    </message>
    <message>
        <source>It is known to fail on this system, with the error in the evidence.</source>
        <translation>このシステムでは、「根拠」にあるメッセージを出して失敗することがわかっています。</translation>
    </message>
    <message>
        <source>It works on other GPUs. The evidence has the error with which it fails on this one.</source>
        <translation>ほかの GPU では動きます。この GPU で失敗するときのメッセージは「根拠」にあります。</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether %1 is intact</source>
        <translation>%1 が正常かどうか判断できませんでした</translation>
    </message>
    <message>
        <source>It was compiled for other GPUs, so its own functions fail although %1 works.</source>
        <extracomment>%1: a framework</extracomment>
        <translation>ほかの GPU 向けにコンパイルされているため、%1 は動いても、この拡張機能の関数は失敗します。</translation>
    </message>
    <message>
        <source>It was compiled for other GPUs, so it cannot use this one.</source>
        <translation>ほかの GPU 向けにコンパイルされているため、この GPU は使えません。</translation>
    </message>
    <message>
        <source>Install a release of it that supports this GPU.</source>
        <translation>この GPU に対応するリリースをインストールしてください。</translation>
    </message>
    <message>
        <source>It chooses its library by PyTorch&apos;s CUDA. Unless this release can take another, it does not use the GPU.</source>
        <translation>PyTorch の CUDA に合わせてライブラリを選びます。このリリースが別のライブラリで代用できない場合、GPU は使われません。</translation>
    </message>
    <message>
        <source>That part is optional, and does not fit this framework or GPU.</source>
        <translation>その部分は必須ではなく、このフレームワークまたは GPU に合っていません。</translation>
    </message>
    <message>
        <source>It uses the GPU, but functions that need %2 fail.</source>
        <extracomment>%2: a list of libraries</extracomment>
        <translation>GPU は使えますが、%2 を必要とする関数は失敗します。</translation>
    </message>
    <message>
        <source>ptxas %2 does not know this GPU, so compiling is slow or fails.</source>
        <translation>ptxas %2 はこの GPU に対応していないため、コンパイルが遅くなるか失敗します。</translation>
    </message>
    <message>
        <source>ptxas %2 no longer compiles for this GPU, so compiled computations fail.</source>
        <translation>ptxas %2 はこの GPU 向けのコンパイルに対応しなくなったため、コンパイルを伴う計算は失敗します。</translation>
    </message>
    <message>
        <source>Its files opened slowly, so the packages in the evidence were not judged against the GPU.</source>
        <translation>ファイルを開くのに時間がかかったため、「根拠」にあるパッケージが GPU に合うかは判定していません。</translation>
    </message>
    <message>
        <source>The longest path has a length of %2, and programs cannot open a path of more than 259 characters.</source>
        <translation>最も長いパスは %2 文字ですが、プログラムが開けるのは 259 文字までです。</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found</source>
        <translation>NVIDIA の GPU が見つかりませんでした</translation>
    </message>
    <message>
        <source>Frameworks still run here, on the CPU, but more slowly.</source>
        <translation>フレームワークは CPU でも動きますが、速度は遅くなります。</translation>
    </message>
    <message>
        <source>On a laptop that has an NVIDIA GPU, turn off its eco or integrated-only graphics mode and check again.</source>
        <translation>NVIDIA GPU を搭載したノートパソコンなら、エコモードや内蔵グラフィックス専用モードをオフにして、再チェックしてください。</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether there is an NVIDIA GPU</source>
        <translation>NVIDIA GPU があるかどうか判断できませんでした</translation>
    </message>
    <message>
        <source>If this computer has an NVIDIA GPU, install its driver from https://www.nvidia.com/drivers and check again.</source>
        <translation>このパソコンに NVIDIA GPU がある場合は、https://www.nvidia.com/drivers からドライバーをインストールして、再チェックしてください。</translation>
    </message>
    <message>
        <source>The variable CUDA_VISIBLE_DEVICES is set to “%2”, which leaves no GPU visible.</source>
        <translation>環境変数 CUDA_VISIBLE_DEVICES が「%2」になっているため、どの GPU も見えません。</translation>
    </message>
    <message>
        <source>Without a working driver to ask, it cannot tell which builds run on this GPU.</source>
        <translation>動作中のドライバーに問い合わせられないため、この GPU でどのビルドが動くか判断できません。</translation>
    </message>
    <message>
        <source>The GPU is there, but programs cannot use it without NVIDIA&apos;s driver.</source>
        <translation>GPU はありますが、NVIDIA のドライバーがないとプログラムから使えません。</translation>
    </message>
    <message>
        <source>The last drivers for this GPU are those of the %3 series.</source>
        <extracomment>%3: a driver series, such as 580</extracomment>
        <translation>この GPU に対応する最後のドライバーは %3 系です。</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, enable the GPU and reinstall the driver.</source>
        <translation>パソコンを再起動してください。直らない場合は、GPU を有効にしてドライバーを再インストールしてください。</translation>
    </message>
    <message>
        <source>Gearcheck gave up waiting for it, so it could not tell whether the GPU works.</source>
        <translation>待つのを打ち切ったため、GPU が動くかどうか判断できませんでした。</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether the GPU works.</source>
        <translation>GPU が動くかどうか判断できませんでした。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is running, but gives programs no GPU</source>
        <translation>NVIDIA ドライバーは動いていますが、プログラムが使える GPU がありません</translation>
    </message>
    <message>
        <source>It lists a GPU, yet CUDA finds none. Access to /dev/nvidia*, or a limit set by a container or a job scheduler, can cause that.</source>
        <translation>ドライバーの一覧には GPU がありますが、CUDA からは見つかりません。/dev/nvidia* へのアクセス権や、コンテナーまたはジョブスケジューラーによる制限が原因の可能性があります。</translation>
    </message>
    <message>
        <source>Ask for a GPU in your job or container, or ask the administrator for access to the GPU.</source>
        <translation>ジョブやコンテナーで GPU を要求するか、管理者に GPU へのアクセス権を依頼してください。</translation>
    </message>
    <message>
        <source>MIG is on, and the GPU has no instance</source>
        <translation>MIG がオンですが、GPU にインスタンスがありません</translation>
    </message>
    <message>
        <source>In MIG mode programs use instances of the GPU, and none is there for this one.</source>
        <translation>MIG モードではプログラムは GPU のインスタンスを使いますが、このプログラムが使えるものがありません。</translation>
    </message>
    <message>
        <source>On a server whose GPUs are joined by NVSwitch, CUDA does not start without that service.</source>
        <translation>GPU が NVSwitch で接続されたサーバーでは、このサービスがないと CUDA は起動しません。</translation>
    </message>
    <message>
        <source>CUDA works, but nvidia-smi fails, and so may programs that use several GPUs.</source>
        <translation>CUDA は動きますが、nvidia-smi は失敗します。複数の GPU を使うプログラムも失敗することがあります。</translation>
    </message>
    <message>
        <source>The “stubs” folder is only meant for building programs. Libraries that open libcuda.so get the stand-in, which has no GPU.</source>
        <translation>「stubs」フォルダーはプログラムのビルド専用です。libcuda.so を開くライブラリがダミーを読み込んでしまい、GPU を使えません。</translation>
    </message>
    <message>
        <source>WSL uses the driver that Windows has. One installed inside it is loaded instead, and cannot reach the GPU.</source>
        <translation>WSL は Windows 側のドライバーを使います。WSL 内にインストールされたものが代わりに読み込まれていますが、それでは GPU にアクセスできません。</translation>
    </message>
    <message>
        <source>Windows&apos; driver wins for now, but a change to the library path would load this one, which cannot reach the GPU.</source>
        <translation>今は Windows のドライバーが優先されていますが、ライブラリパスが変わるとこちらが読み込まれ、GPU にアクセスできなくなります。</translation>
    </message>
    <message>
        <source>The computer has the GPU, but the driver&apos;s files are not in the container.</source>
        <translation>パソコンに GPU はありますが、ドライバーのファイルがコンテナー内にありません。</translation>
    </message>
    <message>
        <source>This Linux runs on WSL1, which has no GPU</source>
        <translation>この Linux は、GPU を使えない WSL1 で動いています</translation>
    </message>
    <message>
        <source>Only WSL2 passes the GPU through.</source>
        <translation>GPU を使えるのは WSL2 だけです。</translation>
    </message>
    <message>
        <source>This computer seems to have no NVIDIA GPU</source>
        <translation>このパソコンには NVIDIA GPU がないようです</translation>
    </message>
    <message>
        <source>The program wants CUDA, which runs only on NVIDIA GPUs, and the log shows none.</source>
        <translation>プログラムは NVIDIA GPU でしか動かない CUDA を必要としていますが、ログには GPU が見当たりません。</translation>
    </message>
    <message>
        <source>Run the program in its CPU mode, or on a computer with an NVIDIA GPU. Installing CUDA does not help without one.</source>
        <translation>プログラムを CPU モードで実行するか、NVIDIA GPU のあるパソコンで実行してください。GPU がなければ、CUDA をインストールしても解決しません。</translation>
    </message>
    <message>
        <source>The program sees no NVIDIA GPU</source>
        <translation>プログラムが NVIDIA GPU を認識していません</translation>
    </message>
    <message>
        <source>The GPU may be hidden from it, or there may be no GPU or no working driver.</source>
        <translation>GPU が見えない設定になっているか、GPU または動作するドライバーがない可能性があります。</translation>
    </message>
    <message>
        <source>Run nvidia-smi in the same place. If it lists a GPU, remove the variable CUDA_VISIBLE_DEVICES and try again.</source>
        <translation>同じ場所で nvidia-smi を実行してください。GPU が表示されたら、環境変数 CUDA_VISIBLE_DEVICES を削除して、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The GPU is hidden from the program</source>
        <translation>GPU がプログラムから見えなくなっています</translation>
    </message>
    <message>
        <source>The variable CUDA_VISIBLE_DEVICES names no GPU that exists here. The first GPU has the number 0.</source>
        <translation>環境変数 CUDA_VISIBLE_DEVICES が、ここにあるどの GPU も指していません。最初の GPU の番号は 0 です。</translation>
    </message>
    <message>
        <source>The container has no access to the GPU</source>
        <translation>コンテナーから GPU にアクセスできません</translation>
    </message>
    <message>
        <source>A container sees a GPU only when it is passed in.</source>
        <translation>コンテナーは、渡された GPU しか認識しません。</translation>
    </message>
    <message>
        <source>This build was made for newer GPUs</source>
        <translation>このビルドは、もっと新しい GPU 向けです</translation>
    </message>
    <message>
        <source>It holds no code that this GPU can run.</source>
        <translation>この GPU で実行できるコードが含まれていません。</translation>
    </message>
    <message>
        <source>Install an earlier release, or a build for an earlier CUDA, that still supports the GPU. A newer driver does not help.</source>
        <translation>この GPU にまだ対応している、以前のリリースか以前の CUDA 用のビルドをインストールしてください。ドライバーを新しくしても解決しません。</translation>
    </message>
    <message>
        <source>The GPU is newer than this build</source>
        <translation>GPU がこのビルドより新しいものです</translation>
    </message>
    <message>
        <source>The build holds no code that this GPU can run.</source>
        <translation>このビルドには、この GPU で実行できるコードが含まれていません。</translation>
    </message>
    <message>
        <source>This build has no code for the GPU</source>
        <translation>このビルドには、この GPU 用のコードがありません</translation>
    </message>
    <message>
        <source>The GPU is either older or newer than the GPUs that the build was made for.</source>
        <translation>ビルドが対象とする GPU に比べて、この GPU は古すぎるか新しすぎます。</translation>
    </message>
    <message>
        <source>Add the output of nvidia-smi to find out which, then install a build that supports the GPU. Reinstalling the same build does not help.</source>
        <translation>nvidia-smi の出力を追加してどちらなのかを確かめ、GPU に対応したビルドをインストールしてください。同じビルドを再インストールしても解決しません。</translation>
    </message>
    <message>
        <source>The GPU is too old for a feature that the program uses</source>
        <translation>プログラムが使う機能に対して、GPU が古すぎます</translation>
    </message>
    <message>
        <source>Features such as FlashAttention, bfloat16 and Triton need newer GPUs.</source>
        <translation>FlashAttention、bfloat16、Triton などの機能には、もっと新しい GPU が必要です。</translation>
    </message>
    <message>
        <source>The GPU ran out of memory</source>
        <translation>GPU のメモリが足りなくなりました</translation>
    </message>
    <message>
        <source>The work needs more memory than the GPU has free.</source>
        <translation>この処理には、GPU の空きより多くのメモリが必要です。</translation>
    </message>
    <message>
        <source>Use a smaller batch or model, and close other programs that use the GPU. A smaller data set does not help.</source>
        <translation>バッチやモデルを小さくし、GPU を使っているほかのプログラムを閉じてください。データセットを小さくしても解決しません。</translation>
    </message>
    <message>
        <source>The GPU has probably run out of memory</source>
        <translation>おそらく GPU のメモリが足りなくなっています</translation>
    </message>
    <message>
        <source>A CUDA library could not start. Most often the GPU&apos;s memory was already taken.</source>
        <translation>CUDA ライブラリを起動できませんでした。多くの場合、GPU のメモリがすでに埋まっていることが原因です。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU and try a smaller batch. In TensorFlow, set TF_FORCE_GPU_ALLOW_GROWTH=true. Try this before you reinstall anything.</source>
        <translation>GPU を使っているほかのプログラムを閉じ、バッチを小さくしてみてください。TensorFlow では TF_FORCE_GPU_ALLOW_GROWTH=true を設定します。何かを再インストールする前に、まずこれをお試しください。</translation>
    </message>
    <message>
        <source>This is about its main memory, not the GPU&apos;s.</source>
        <translation>GPU のメモリではなく、メインメモリのことです。</translation>
    </message>
    <message>
        <source>The GPU is not taking work</source>
        <translation>GPU が処理を受け付けません</translation>
    </message>
    <message>
        <source>Programs cannot use an NVIDIA GPU without its driver.</source>
        <translation>ドライバーがないと、プログラムは NVIDIA GPU を使えません。</translation>
    </message>
    <message>
        <source>If this computer has an NVIDIA GPU, install the driver from https://www.nvidia.com/drivers or from your system&apos;s packages, then restart. The CUDA toolkit is no substitute.</source>
        <translation>このパソコンに NVIDIA GPU がある場合は、https://www.nvidia.com/drivers またはシステムのパッケージからドライバーをインストールして、再起動してください。CUDA ツールキットでは代わりになりません。</translation>
    </message>
    <message>
        <source>That is expected on a computer without an NVIDIA GPU.</source>
        <translation>NVIDIA GPU のないパソコンでは、これが普通です。</translation>
    </message>
    <message>
        <source>Enrol the driver&apos;s signing key, turn off nouveau or enable the GPU, as the lines show, then restart the computer.</source>
        <translation>該当する行の内容に応じて、ドライバーの署名キーの登録、nouveau の無効化、GPU の有効化のいずれかを行い、パソコンを再起動してください。</translation>
    </message>
    <message>
        <source>This can follow sleep, an update or a crash of the GPU.</source>
        <translation>スリープ、更新、GPU のクラッシュのあとに起こることがあります。</translation>
    </message>
    <message>
        <source>The GPU cannot be used without the CUDA library %1</source>
        <translation>CUDA ライブラリ %1 がないと GPU を使えません</translation>
    </message>
    <message>
        <source>The framework did not find it and carries on with the CPU. That is fine if you do not need the GPU.</source>
        <translation>フレームワークはこれを見つけられず、CPU で処理を続けています。GPU が要らなければ、このままで問題ありません。</translation>
    </message>
    <message>
        <source>The GPU cannot be used without the cuDNN library %1</source>
        <translation>cuDNN ライブラリ %1 がないと GPU を使えません</translation>
    </message>
    <message>
        <source>Most often its version does not fit the framework. A GPU with no free memory has the same effect.</source>
        <translation>多くの場合、バージョンがフレームワークに合っていません。GPU のメモリに空きがないときも同じことが起こります。</translation>
    </message>
    <message>
        <source>The framework found a ptxas from an earlier CUDA than it or the GPU needs.</source>
        <translation>フレームワークが見つけた ptxas は、フレームワークや GPU に必要なものより古い CUDA のものです。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s assembler ptxas is too old for the GPU</source>
        <translation>NVIDIA のアセンブラー ptxas が GPU に対して古すぎます</translation>
    </message>
    <message>
        <source>It can use only the CPU, whatever GPU and driver there are.</source>
        <translation>どんな GPU やドライバーがあっても、CPU しか使えません。</translation>
    </message>
    <message>
        <source>If the computer has an NVIDIA GPU, uninstall the package, then install its CUDA build with the Python that runs your program. Installing the CUDA toolkit does not help.</source>
        <translation>パソコンに NVIDIA GPU がある場合は、このパッケージをアンインストールし、プログラムの実行に使う Python で CUDA ビルドをインストールしてください。CUDA ツールキットをインストールしても解決しません。</translation>
    </message>
    <message>
        <source>It offers only the CPU.</source>
        <translation>使えるデバイスとして CPU しか示していません。</translation>
    </message>
    <message>
        <source>Use the full install command from the framework&apos;s website, with its URL or channel.</source>
        <translation>フレームワークの Web サイトにあるインストールコマンドを、URL やチャンネルも含めてそのまま使ってください。</translation>
    </message>
    <message>
        <source>%1 cannot use the GPU on Windows itself</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation>%1 は Windows 上で直接 GPU を使えません</translation>
    </message>
    <message>
        <source>This TensorFlow probably cannot use the GPU on Windows itself</source>
        <translation>この TensorFlow は、おそらく Windows 上で直接 GPU を使えません</translation>
    </message>
    <message>
        <source>The CPU lacks instructions that this build needs</source>
        <translation>このビルドに必要な命令が CPU にありません</translation>
    </message>
    <message>
        <source>Ready-made builds use instructions such as AVX, which old CPUs and some virtual machines do not have.</source>
        <translation>ビルド済みのものは AVX などの命令を使いますが、古い CPU や一部の仮想マシンにはこれがありません。</translation>
    </message>
    <message>
        <source>This Linux runs in WSL 1, which cannot use the GPU</source>
        <translation>この Linux は、GPU を使えない WSL 1 で動いています</translation>
    </message>
    <message>
        <source>It uses data or a model on the wrong device, or asks for a GPU that is not there.</source>
        <translation>データやモデルを違うデバイスで使っているか、存在しない GPU を指定しています。</translation>
    </message>
    <message>
        <source>Put the model and all its data on the same device. The first GPU has the number 0. Reinstalling does not help.</source>
        <translation>モデルとすべてのデータを同じデバイスに置いてください。最初の GPU の番号は 0 です。再インストールしても解決しません。</translation>
    </message>
    <message>
        <source>A check failed on the GPU, most often because a label or an index is out of range.</source>
        <translation>GPU 上でのチェックに失敗しました。多くの場合、ラベルやインデックスが範囲外であることが原因です。</translation>
    </message>
    <message>
        <source>Read the first failed assertion, or run once on the CPU for a clearer message. Do not reinstall CUDA.</source>
        <translation>最初に失敗したアサーションを読むか、一度 CPU で実行して、わかりやすいメッセージを確認してください。CUDA は再インストールしないでください。</translation>
    </message>
    <message>
        <source>Both tests ran on mains power, and the driver reported no other work on the GPU.</source>
        <translation>どちらのテストも電源につないだ状態で行われ、ドライバーによれば GPU 上にほかの処理はありませんでした。</translation>
    </message>
    <message>
        <source>“%1” no longer uses a GPU</source>
        <translation>「%1」が GPU を使わなくなりました</translation>
    </message>
    <message>
        <source>It did when it last passed, and now runs on the CPU.</source>
        <translation>前回合格したときは使っていましたが、今は CPU で動いています。</translation>
    </message>
    <message>
        <source>The GPU is older than every build that matches.</source>
        <translation>条件に合うどのビルドにとっても、GPU が古すぎます。</translation>
    </message>
    <message>
        <source>Use the CPU-only build.</source>
        <translation>CPU 専用ビルドを使ってください。</translation>
    </message>
    <message>
        <source>The GPU is newer than every build that matches.</source>
        <translation>条件に合うどのビルドにとっても、GPU が新しすぎます。</translation>
    </message>
    <message>
        <source>Use the CPU-only build until a newer release supports it.</source>
        <translation>新しいリリースが対応するまでは、CPU 専用ビルドを使ってください。</translation>
    </message>
    <message>
        <source>Gearcheck knows no builds for %1 CPUs</source>
        <extracomment>%1: an architecture, such as arm64</extracomment>
        <translation>%1 の CPU 向けのビルドは Gearcheck に登録されていません</translation>
    </message>
    <message>
        <source>Follow the framework&apos;s own instructions for this CPU.</source>
        <translation>この CPU については、フレームワーク公式の手順に従ってください。</translation>
    </message>
    <message>
        <source>It runs on this computer&apos;s other GPUs only.</source>
        <translation>このパソコンのほかの GPU でのみ動きます。</translation>
    </message>
    <message>
        <source>Make a separate environment for that GPU, by describing a computer that has only it.</source>
        <translation>その GPU だけを搭載したパソコンの構成を指定して、専用の環境を別に作ってください。</translation>
    </message>
    <message>
        <source>The evidence has the error with which it fails.</source>
        <translation>失敗するときのメッセージは「根拠」にあります。</translation>
    </message>
    <message>
        <source>The GPU is newer than its catalog of %2, so it cannot tell which builds run on it.</source>
        <extracomment>%2: a date</extracomment>
        <translation>%2 版のカタログより新しい GPU のため、どのビルドが動くか判断できません。</translation>
    </message>
    <message>
        <source>%1 has no build for the CPU</source>
        <translation>%1 には CPU 用のビルドがありません</translation>
    </message>
    <message>
        <source>It computes on NVIDIA GPUs only.</source>
        <translation>NVIDIA GPU でのみ計算できます。</translation>
    </message>
    <message>
        <source>Leave it out, or plan for a machine with a GPU.</source>
        <translation>これを外すか、GPU のあるパソコン向けに計画してください。</translation>
    </message>
    <message>
        <source>Give each its own environment, or run one of them on the CPU only.</source>
        <translation>それぞれに専用の環境を用意するか、どれか 1 つを CPU だけで動かしてください。</translation>
    </message>
    <message>
        <source>On Windows, %1 cannot use a GPU</source>
        <translation>Windows では %1 は GPU を使えません</translation>
    </message>
    <message>
        <source>The current releases have CUDA builds for Linux only. WSL2 is a Linux that runs inside Windows and shares its GPU.</source>
        <translation>最近のリリースの CUDA ビルドは Linux 用だけです。WSL2 は Windows の中で動く Linux で、GPU を Windows と共有します。</translation>
    </message>
    <message>
        <source>NVIDIA supports WSL2 on Pascal GPUs and later only.</source>
        <translation>NVIDIA が WSL2 をサポートしているのは、Pascal 世代以降の GPU だけです。</translation>
    </message>
    <message>
        <source>Try it, and turn to Linux itself or the CPU if the test fails.</source>
        <translation>まず試してみて、テストに失敗したら通常の Linux か CPU に切り替えてください。</translation>
    </message>
    <message>
        <source>The catalog is out of date</source>
        <translation>カタログが古くなっています</translation>
    </message>
    <message>
        <source>It dates from %2 (age in days: %1), and does not know later releases or GPUs.</source>
        <extracomment>%1: a count; %2: a date</extracomment>
        <translation>%2 版 (%1 日前) のため、それ以降のリリースや GPU は載っていません。</translation>
    </message>
    <message>
        <source>After the install, correct that line of %1, or use a fork of it that has the correction.</source>
        <translation>インストール後に %1 のその行を修正するか、修正済みのフォークを使ってください。</translation>
    </message>
    <message>
        <source>No release of %1 that runs here uses a GPU on Windows</source>
        <translation>ここで動く %1 のリリースに、Windows で GPU を使えるものはありません</translation>
    </message>
    <message>
        <source>Use WSL2, or the CPU.</source>
        <translation>WSL2 か CPU を使ってください。</translation>
    </message>
    <message>
        <source>The newer release %1 has no build for this GPU.</source>
        <extracomment>%1: a version</extracomment>
        <translation>より新しいリリース %1 には、この GPU 用のビルドがありません。</translation>
    </message>
    <message>
        <source>PyPI, or your mirror of it, has no build of the newer release %1 that runs here.</source>
        <translation>より新しいリリース %1 は、ここで動くビルドが PyPI またはそのミラーにありません。</translation>
    </message>
    <message>
        <source>It runs on the CPU and needs no graphics card.</source>
        <translation>CPU で動くので、GPU は要りません。</translation>
    </message>
    <message>
        <source>The frameworks use the CPU. Gearcheck does not know whether the other packages need a GPU.</source>
        <translation>フレームワークは CPU を使います。ほかのパッケージに GPU が必要かどうかは、Gearcheck にはわかりません。</translation>
    </message>
    <message>
        <source>Gearcheck does not know whether these packages need a GPU.</source>
        <translation>これらのパッケージに GPU が必要かどうかは、Gearcheck にはわかりません。</translation>
    </message>
    <message>
        <source>This is a CUDA build, so the download is larger than the CPU-only one. It also runs on the CPU.</source>
        <translation>CUDA ビルドのため、CPU 専用のものよりダウンロードが大きくなります。CPU でも動きます。</translation>
    </message>
    <message>
        <source>cuDNN is kept below %1, which dropped this GPU.</source>
        <extracomment>%1: a version</extracomment>
        <translation>cuDNN は %1 でこの GPU に対応しなくなったため、それより前のものを使います。</translation>
    </message>
    <message>
        <source>The newer release %1 is reported to fail on this GPU.</source>
        <translation>より新しいリリース %1 は、この GPU で失敗すると報告されています。</translation>
    </message>
    <message>
        <source>The newer release %1 has no ready code for this GPU.</source>
        <translation>より新しいリリース %1 には、この GPU 用のコンパイル済みコードがありません。</translation>
    </message>
    <message>
        <source>On the GPU, with the Linux builds. It takes a Linux inside Windows: several gigabytes, and perhaps a restart.</source>
        <translation>Linux 用のビルドを使い、GPU で動かします。Windows の中に Linux が必要で、数 GB の容量を使い、再起動が必要なこともあります。</translation>
    </message>
    <message>
        <source>On the GPU, with nothing else to set up. It is the last release for Windows, and gets no fixes.</source>
        <translation>追加のセットアップなしで、GPU で動かします。Windows 向けの最後のリリースで、今後の修正はありません。</translation>
    </message>
    <message>
        <source>With nothing else to set up. The GPU stays idle, so it is much slower.</source>
        <translation>追加のセットアップは要りません。GPU を使わないため、かなり遅くなります。</translation>
    </message>
    <message>
        <source>It comes from a URL or folder, and may run its own build code.</source>
        <translation>URL やフォルダーから取得するもので、独自のビルド用コードを実行することがあります。</translation>
    </message>
    <message>
        <source>It is not a Python package, and the wheels bring what they need.</source>
        <translation>Python のパッケージではなく、必要なものは wheel に含まれています。</translation>
    </message>
    <message>
        <source>The evidence has its last output.</source>
        <translation>最後の出力は「根拠」にあります。</translation>
    </message>
    <message>
        <source>It starts without them. They may be for optional features; the evidence has each error.</source>
        <translation>起動には必要ありません。オプション機能用の可能性があります。各エラーは「根拠」にあります。</translation>
    </message>
    <message>
        <source>That might have fixed the imports. %2</source>
        <extracomment>%2: a whole sentence</extracomment>
        <translation>それでインポートが直った可能性があります。%2</translation>
    </message>
    <message>
        <source>Undo any overclocking, restart the computer and test again. If it happens again, the GPU or its driver is faulty.</source>
        <translation>オーバークロックしていれば元に戻し、パソコンを再起動して、もう一度テストしてください。繰り返す場合は、GPU かドライバーに不具合があります。</translation>
    </message>
    <message>
        <source>The evidence has the driver&apos;s own message.</source>
        <translation>元のメッセージは「根拠」にあります。</translation>
    </message>
    <message>
        <source>Close games and other programs that use the GPU, then test again.</source>
        <translation>ゲームなど、GPU を使っているプログラムを閉じて、もう一度テストしてください。</translation>
    </message>
    <message>
        <source>Use the CPU, or a newer GPU.</source>
        <translation>CPU か、より新しい GPU を使ってください。</translation>
    </message>
    <message>
        <source>The computer is on battery, or another program is using the GPU. They are not compared with earlier ones.</source>
        <translation>パソコンがバッテリーで動いているか、別のプログラムが GPU を使っています。以前の速度とは比べません。</translation>
    </message>
    <message>
        <source>%1 did not use the GPU for %2</source>
        <extracomment>%1: a framework or package; %2: a step of the test, such as “the matrix product”</extracomment>
        <translation>%1 は%2に GPU を使いませんでした</translation>
    </message>
    <message>
        <source>It fell back to the CPU without an error. Your programs would run, but slowly.</source>
        <translation>エラーを出さずに CPU に切り替わりました。プログラムは動きますが、遅くなります。</translation>
    </message>
    <message>
        <source>Python ended without an error of its own. The evidence has its last output.</source>
        <translation>Python がエラーを出さないまま終了しました。最後の出力は「根拠」にあります。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, then test again.</source>
        <translation>GPU を使っているほかのプログラムを閉じて、もう一度テストしてください。</translation>
    </message>
    <message>
        <source>A first compilation, a busy GPU or a battery can make it that slow, so Gearcheck could not tell whether it works.</source>
        <translation>初回のコンパイル、GPU の混雑、バッテリー駆動でもこのくらい遅くなることがあるため、動くかどうか判断できませんでした。</translation>
    </message>
    <message>
        <source>%1 found no free memory on the GPU</source>
        <translation>%1 が GPU の空きメモリを確保できませんでした</translation>
    </message>
    <message>
        <source>%1 found the GPU busy</source>
        <translation>GPU が使用中のため、%1 から使えませんでした</translation>
    </message>
    <message>
        <source>%1 uses the GPU only if a program helps it</source>
        <translation>%1 は、プログラムの補助がある場合にだけ GPU を使います</translation>
    </message>
    <message>
        <source>%1 uses the GPU only with %2</source>
        <extracomment>%1: a framework; %2: a setting, as NAME=VALUE</extracomment>
        <translation>%1 は %2 がある場合にだけ GPU を使えます</translation>
    </message>
    <message>
        <source>By default it takes most of the GPU&apos;s memory at once, and here it then fails.</source>
        <translation>既定では GPU のメモリの大半を一度に確保しますが、ここではその後に失敗します。</translation>
    </message>
    <message>
        <source>Set %2 among your environment variables, or close other programs that use the GPU.</source>
        <extracomment>%2: a setting, as NAME=VALUE</extracomment>
        <translation>環境変数に %2 を設定するか、GPU を使っているほかのプログラムを閉じてください。</translation>
    </message>
    <message>
        <source>It sets CUDA_VISIBLE_DEVICES, so that GPU was not tested.</source>
        <translation>CUDA_VISIBLE_DEVICES を設定しているため、その GPU はテストされませんでした。</translation>
    </message>
    <message>
        <source>This environment hides every GPU from %1</source>
        <translation>この環境では %1 からどの GPU も見えません</translation>
    </message>
    <message>
        <source>%1 cannot see the GPU</source>
        <translation>%1 が GPU を認識できません</translation>
    </message>
    <message>
        <source>The driver lists a GPU, but this CUDA build did not find it.</source>
        <translation>ドライバーは GPU を認識していますが、この CUDA ビルドからは見つかりませんでした。</translation>
    </message>
    <message>
        <source>This %1 has no code for the GPU</source>
        <extracomment>%1: a framework or package</extracomment>
        <translation>この %1 には、この GPU 用のコードがありません</translation>
    </message>
    <message>
        <source>It found the GPU, but could not run on it.</source>
        <translation>GPU は見つかりましたが、その上で実行できませんでした。</translation>
    </message>
    <message>
        <source>The packages of “%1” have changed since it worked</source>
        <translation>「%1」のパッケージが、動いていたときから変わっています</translation>
    </message>
    <message>
        <source>These are not as they were when it last passed its test: %2.</source>
        <extracomment>%2 lists packages.</extracomment>
        <translation>最後にテストに合格したときと異なるもの: %2。</translation>
    </message>
    <message>
        <source>Go back to when it worked. That needs no network, and can be undone.</source>
        <translation>動いていたときの状態に戻してください。ネットワークは不要で、後から取り消せます。</translation>
    </message>
    <message>
        <source>Installing %1 may fix the project&apos;s imports.</source>
        <extracomment>%1: a requirement, such as numpy&lt;2</extracomment>
        <translation>%1 をインストールすると、プロジェクトのインポートが直るかもしれません。</translation>
    </message>
    <message>
        <source>The project&apos;s files stay on Windows</source>
        <translation>プロジェクトのファイルは Windows 側に残ります</translation>
    </message>
    <message>
        <source>Linux can use them in %1, but reads Windows&apos; drives much more slowly than its own.</source>
        <extracomment>%1 is a folder.</extracomment>
        <translation>Linux からは %1 で使えますが、Windows のドライブの読み取りは Linux 自身のドライブよりかなり遅くなります。</translation>
    </message>
    <message>
        <source>For large data sets, copy the project to %2 and set it up from there.</source>
        <extracomment>%2 is the Linux home folder, as Explorer shows it.</extracomment>
        <translation>大きなデータセットを使う場合は、プロジェクトを %2 にコピーし、そこからセットアップしてください。</translation>
    </message>
    <message>
        <source>WSL2 is Microsoft&apos;s way to run Linux inside Windows with your GPU, and %1 can use the GPU only there. It costs a download of about 1 GB and 3 GB of disk besides the packages, and perhaps one restart.</source>
        <translation>WSL2 は、Windows の中で GPU を使って Linux を動かす Microsoft の仕組みです。%1 が GPU を使えるのは、この中だけです。パッケージとは別に、約 1 GB のダウンロードと 3 GB のディスク容量が必要で、再起動が 1 回必要なこともあります。</translation>
    </message>
    <message>
        <source>This is Linux, where every framework can use the GPU as it is.</source>
        <translation>ここは Linux なので、どのフレームワークもそのまま GPU を使えます。</translation>
    </message>
    <message>
        <source>WSL2 needs Windows 10 of 2020 or later, and the GPU needs version 21H2.</source>
        <translation>WSL2 には 2020 年以降の Windows 10 が、GPU を使うにはバージョン 21H2 が必要です。</translation>
    </message>
    <message>
        <source>Your Linux runs on WSL1, which cannot use the GPU</source>
        <translation>お使いの Linux は、GPU を使えない WSL1 で動いています</translation>
    </message>
    <message>
        <source>Gearcheck copies its Linux tools into your home folder there, and looks for the GPU.</source>
        <translation>Gearcheck が Linux 用のツールをそちらのホームフォルダーにコピーし、GPU を探します。</translation>
    </message>
    <message>
        <source>Linux does not see your GPU</source>
        <translation>Linux が GPU を認識していません</translation>
    </message>
    <message>
        <source>WSL takes the GPU from Windows&apos; driver, unless /etc/wsl.conf turns that off.</source>
        <translation>/etc/wsl.conf で無効にされていなければ、WSL は Windows のドライバーを通じて GPU を使います。</translation>
    </message>
    <message>
        <source>It may hide your other GPUs from Linux too.</source>
        <translation>ほかの GPU も Linux から見えなくなることがあります。</translation>
    </message>
    <message>
        <source>If the GPU allows it, an administrator can switch it with “nvidia-smi -dm 0” and a restart.</source>
        <translation>GPU が対応していれば、管理者が「nvidia-smi -dm 0」を実行して再起動すると切り替えられます。</translation>
    </message>
    <message>
        <source>This Windows does not pass the GPU to WSL2</source>
        <translation>この Windows では WSL2 から GPU を使えません</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>The proxy “%1” in your settings is not a URL, and Gearcheck does not go round it.</source>
        <translation>設定にあるプロキシ「%1」は URL ではありません。Gearcheck はプロキシを迂回しません。</translation>
    </message>
    <message>
        <source>Correct it. In a password, write / as %2F, ? as %3F and # as %23.</source>
        <translation>修正してください。パスワードの中では、/ は %2F、? は %3F、# は %23 と書きます。</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
</context>
<context>
    <name>ProjectReader</name>
    <message>
        <source>this is not a package that conda would read.</source>
        <translation>conda が読み取れるパッケージの書き方ではありません。</translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, as in numpy=1.26, and name the copy.</source>
        <translation>ファイルをコピーして numpy=1.26 のように直し、そのコピーを指定してください。</translation>
    </message>
    <message>
        <source>this is not a conda environment file.</source>
        <translation>conda の環境ファイルではありません。</translation>
    </message>
    <message>
        <source>It needs a list under “dependencies:”.</source>
        <translation>「dependencies:」の下にリストが必要です。</translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, and name the copy.</source>
        <translation>ファイルをコピーして直し、そのコピーを指定してください。</translation>
    </message>
    <message>
        <source>this is not valid YAML.</source>
        <translation>正しい YAML ではありません。</translation>
    </message>
    <message>
        <source>this is nested too deeply.</source>
        <translation>入れ子が深すぎます。</translation>
    </message>
    <message>
        <source>Choose the project&apos;s top folder, or name its list of packages.</source>
        <translation>プロジェクトの一番上のフォルダーを選ぶか、パッケージ一覧のファイルを指定してください。</translation>
    </message>
    <message>
        <source>%1 is larger than 4 MB.</source>
        <translation>%1 は 4 MB を超えています。</translation>
    </message>
    <message>
        <source>Name the project&apos;s list of packages.</source>
        <translation>プロジェクトのパッケージ一覧のファイルを指定してください。</translation>
    </message>
    <message>
        <source>Gearcheck cannot read the file %1</source>
        <translation>ファイル %1 を読み取れません</translation>
    </message>
    <message>
        <source>Check that it exists and that you may read it.</source>
        <translation>それが存在し、読み取り権限があることを確認してください。</translation>
    </message>
    <message>
        <source>Name a shorter list.</source>
        <translation>もっと短い一覧を指定してください。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <extracomment>%1: a file; %2: a line number; %3: a sentence on what is wrong there</extracomment>
        <translation>%1 の %2 行目: %3</translation>
    </message>
    <message>
        <source>this is not valid TOML.</source>
        <translation>正しい TOML ではありません。</translation>
    </message>
    <message>
        <source>this is not a requirement that pip would read.</source>
        <translation>pip が読み取れる要件の書き方ではありません。</translation>
    </message>
    <message>
        <source>Correct it in a copy of the file, as in pillow&gt;=10, and name the copy.</source>
        <translation>ファイルをコピーして pillow&gt;=10 のように直し、そのコピーを指定してください。</translation>
    </message>
    <message>
        <source>Correct that line in a copy of the project.</source>
        <translation>プロジェクトをコピーして、その行を直してください。</translation>
    </message>
    <message>
        <source>the file that it includes is not in the project.</source>
        <translation>取り込もうとしているファイルがプロジェクト内にありません。</translation>
    </message>
    <message>
        <source>the files include each other in a loop.</source>
        <translation>ファイルがお互いを取り込み合って循環しています。</translation>
    </message>
    <message>
        <source>Gearcheck cannot read this selector.</source>
        <translation>Gearcheck はこのセレクターを読み取れません。</translation>
    </message>
    <message>
        <source>with its aliases expanded, this is too large.</source>
        <translation>エイリアスを展開すると大きすぎます。</translation>
    </message>
    <message>
        <source>this is not a range of versions.</source>
        <translation>バージョンの範囲ではありません。</translation>
    </message>
    <message>
        <source>this is not a valid marker.</source>
        <translation>正しいマーカーではありません。</translation>
    </message>
    <message>
        <source>the variable %1 is not set.</source>
        <translation>環境変数 %1 が設定されていません。</translation>
    </message>
    <message>
        <source>Set it, and start Gearcheck again.</source>
        <translation>この環境変数を設定して、Gearcheck を起動し直してください。</translation>
    </message>
    <message>
        <source>Gearcheck can check only sha256 hashes.</source>
        <translation>Gearcheck が確認できるのは sha256 ハッシュだけです。</translation>
    </message>
    <message>
        <source>Add a sha256 hash in a copy of the file, and name the copy.</source>
        <translation>ファイルのコピーに sha256 ハッシュを追加し、そのコピーを指定してください。</translation>
    </message>
    <message>
        <source>this is not the name of a package.</source>
        <translation>パッケージの名前ではありません。</translation>
    </message>
    <message>
        <source>The project has no optional group “%1”.</source>
        <translation>プロジェクトにオプショングループ「%1」はありません。</translation>
    </message>
    <message>
        <source>It has none, so leave that out.</source>
        <translation>グループは 1 つもないため、その指定を外してください。</translation>
    </message>
    <message>
        <source>Gearcheck needs a Python to read %1, and has none yet.</source>
        <translation>Gearcheck が %1 を読むには Python が必要ですが、まだありません。</translation>
    </message>
    <message>
        <source>Use install --dry-run, which fetches one.</source>
        <translation>install --dry-run を使うと取得されます。</translation>
    </message>
    <message>
        <source>%1 names no packages, in a list or in its code.</source>
        <translation>%1 には、リストにもコードにもパッケージの指定がありません。</translation>
    </message>
    <message numerus="yes">
        <source>the project asks for more than %n packages.</source>
        <translation>
            <numerusform>プロジェクトが要求するパッケージが %n 個を超えています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>includes are nested more than %n levels deep.</source>
        <translation>
            <numerusform>ファイルの取り込みが %n 段を超えて入れ子になっています。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Relinking</name>
    <message>
        <source>Your package sources do not have %1, which the lock has from %2.</source>
        <translation>ロックファイルが %2 から入手する %1 は、お使いのパッケージの入手先にありません。</translation>
    </message>
    <message>
        <source>Name the mirror that the lock was made with.</source>
        <translation>ロックファイルの作成に使ったミラーを指定してください。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA ツールキット</translation>
    </message>
    <message>
        <source>First nvcc</source>
        <translation>最初に見つかる nvcc</translation>
    </message>
    <message>
        <source>Later nvcc</source>
        <translation>それ以降の nvcc</translation>
    </message>
    <message>
        <source>First ptxas</source>
        <translation>最初に見つかる ptxas</translation>
    </message>
    <message>
        <source>Later ptxas</source>
        <translation>それ以降の ptxas</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>C++ コンパイラ</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>Reported by Gearcheck %1.</source>
        <translation>Gearcheck %1 によるレポートです。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>次にすること: %1</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>パソコン</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Python environments</source>
        <translation>Python 環境</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>フレームワーク</translation>
    </message>
    <message>
        <source>What %1 in “%2” loads</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation>「%2」の %1 が読み込むもの</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>ライブラリ</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Passed over</source>
        <translation>使われないもの</translation>
    </message>
    <message>
        <source>Search paths</source>
        <translation>検索パス</translation>
    </message>
    <message>
        <source>The latest test: %1</source>
        <extracomment>%1: the test&apos;s verdict</extracomment>
        <translation>最新のテスト: %1</translation>
    </message>
    <message>
        <source>It ran on %1, with driver %2.</source>
        <extracomment>%1: a date; %2: a driver version</extracomment>
        <translation>%1 に、ドライバー %2 で実行しました。</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries that were really loaded</source>
        <translation>実際に読み込まれた NVIDIA のライブラリ</translation>
    </message>
    <message>
        <source>Other GPU</source>
        <translation>その他の GPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
</context>
<context>
    <name>SuppliedPython</name>
    <message>
        <source>Getting Python %1</source>
        <translation>Python %1 を取得しています</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Print one JSON object, and progress as JSON lines on standard error.</source>
        <translation>JSON オブジェクトを 1 つ出力し、進行状況は JSON Lines で標準エラーに出力します。</translation>
    </message>
    <message>
        <source>Show what the programs that Gearcheck starts print.</source>
        <translation>Gearcheck が起動したプログラムの出力を表示します。</translation>
    </message>
    <message>
        <source>Usage: gearcheck-cli COMMAND [OPTIONS]</source>
        <translation>使い方: gearcheck-cli COMMAND [OPTIONS]</translation>
    </message>
    <message>
        <source>SPEC is one of %1, with an optional version.
COMMAND --help lists the options. For example:</source>
        <extracomment>%1: a list of frameworks. Keep SPEC; COMMAND is as in the usage line</extracomment>
        <translation>SPEC は %1 のいずれかで、バージョンも付けられます。
オプションは COMMAND --help で確認できます。例:</translation>
    </message>
    <message>
        <source>Usage: gearcheck-cli %1 [OPTIONS]</source>
        <translation>使い方: gearcheck-cli %1 [OPTIONS]</translation>
    </message>
    <message>
        <source>For example:</source>
        <translation>例:</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>コマンドが指定されていません。</translation>
    </message>
    <message>
        <source>“%1” is not a command.</source>
        <translation>「%1」というコマンドはありません。</translation>
    </message>
    <message>
        <source>Begin with one of the commands below.</source>
        <translation>最初に、下のコマンドのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>See gearcheck-cli %1 --help.</source>
        <translation>gearcheck-cli %1 --help をご覧ください。</translation>
    </message>
    <message>
        <source>%1 does not take “%2”.</source>
        <extracomment>%1: a command; %2: an argument</extracomment>
        <translation>%1 に「%2」は指定できません。</translation>
    </message>
    <message>
        <source>The value of --%1 is empty.</source>
        <translation>--%1 の値が空です。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>That is for the Command Prompt. In PowerShell, use: %1</source>
        <translation>これはコマンド プロンプト用です。PowerShell では次を使ってください: %1</translation>
    </message>
    <message>
        <source>Print the command that activates an environment.</source>
        <translation>環境を有効にするコマンドを表示します。</translation>
    </message>
    <message>
        <source>No folder was named for the bundle.</source>
        <translation>バンドル用のフォルダーが指定されていません。</translation>
    </message>
    <message>
        <source>Add --to with a new folder.</source>
        <translation>--to で新しいフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>%1 files, %2.</source>
        <extracomment>%1: a number; %2: their size</extracomment>
        <translation>ファイル %1 個、%2。</translation>
    </message>
    <message>
        <source>Copy %1 to the other computer, and run there: gearcheck-cli install --bundle FOLDER --env FOLDER</source>
        <translation>%1 をもう一方のパソコンにコピーし、そこで次を実行してください: gearcheck-cli install --bundle FOLDER --env FOLDER</translation>
    </message>
    <message>
        <source>The folder for the bundle.</source>
        <translation>バンドル用のフォルダーです。</translation>
    </message>
    <message>
        <source>That is not something that cache does.</source>
        <translation>cache にその操作はありません。</translation>
    </message>
    <message>
        <source>Use cache, cache clear or cache move FOLDER.</source>
        <translation>cache、cache clear、cache move FOLDER のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>The cache in %1 holds %2.</source>
        <extracomment>%1: a folder; %2: a size</extracomment>
        <translation>%1 のキャッシュは %2 です。</translation>
    </message>
    <message>
        <source>The catalog is of %1.</source>
        <translation>カタログは %1 版です。</translation>
    </message>
    <message>
        <source>That is not something that catalog does.</source>
        <translation>catalog にその操作はありません。</translation>
    </message>
    <message>
        <source>Use catalog, catalog load FILE|URL, catalog export or catalog verify FOLDER.</source>
        <translation>catalog、catalog load FILE|URL、catalog export、catalog verify FOLDER のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>agrees with %1</source>
        <translation>%1 と一致しています</translation>
    </message>
    <message>
        <source>explain takes one file.</source>
        <translation>explain にはファイルを 1 つ指定します。</translation>
    </message>
    <message>
        <source>Name a file that holds the error, or “-” for standard input.</source>
        <translation>エラーが書かれたファイルを指定してください。標準入力なら「-」です。</translation>
    </message>
    <message>
        <source>Name the cause of the error in a file, or “-” for standard input. Works offline.</source>
        <translation>ファイル (標準入力なら「-」) にあるエラーの原因を示します。オフラインでも使えます。</translation>
    </message>
    <message>
        <source>The error is from this computer: check that too.</source>
        <translation>このパソコンで起きたエラーとして、パソコンもチェックします。</translation>
    </message>
    <message>
        <source>Print Markdown to post as an answer.</source>
        <translation>回答として投稿できる Markdown を出力します。</translation>
    </message>
    <message>
        <source>Make the smallest change that clears an environment&apos;s findings.</source>
        <translation>環境で見つかった問題を、最小限の変更で直します。</translation>
    </message>
    <message>
        <source>The folder for a repaired copy.</source>
        <translation>修復したコピーを置くフォルダーです。</translation>
    </message>
    <message>
        <source>Nothing has been checked or tested yet.</source>
        <translation>まだチェックもテストも行っていません。</translation>
    </message>
    <message>
        <source>Checks and tests, the newest first</source>
        <translation>チェックとテスト (新しい順)</translation>
    </message>
    <message>
        <source>List the earlier checks and tests.</source>
        <translation>これまでのチェックとテストを一覧表示します。</translation>
    </message>
    <message>
        <source>inspect takes one file.</source>
        <translation>inspect にはファイルを 1 つ指定します。</translation>
    </message>
    <message>
        <source>Name a .so, .dll or .pyd file.</source>
        <translation>.so、.dll、.pyd のいずれかのファイルを指定してください。</translation>
    </message>
    <message>
        <source>List the GPU architectures and needed libraries of a .so, .dll or .pyd.</source>
        <translation>.so、.dll、.pyd の GPU アーキテクチャと必要なライブラリを一覧表示します。</translation>
    </message>
    <message>
        <source>A lock or a bundle already says what is installed.</source>
        <translation>ロックファイルやバンドルでは、インストールする内容がすでに決まっています。</translation>
    </message>
    <message>
        <source>Name one of them, and no packages or Python.</source>
        <translation>どちらか 1 つだけを指定し、パッケージや Python は指定しないでください。</translation>
    </message>
    <message>
        <source>Plan, download, install and test.</source>
        <translation>計画、ダウンロード、インストール、テストを行います。</translation>
    </message>
    <message>
        <source>Install this bundle, with no network.</source>
        <translation>このバンドルを、ネットワークを使わずにインストールします。</translation>
    </message>
    <message>
        <source>Jupyter now lists the kernel “%1”.</source>
        <translation>Jupyter にカーネル「%1」が表示されるようになりました。</translation>
    </message>
    <message>
        <source>Register an environment as a Jupyter kernel.</source>
        <translation>環境を Jupyter のカーネルとして登録します。</translation>
    </message>
    <message>
        <source>Gearcheck does not have that language.</source>
        <translation>Gearcheck はその言語に対応していません。</translation>
    </message>
    <message>
        <source>Name one of: %1.</source>
        <translation>次のいずれかを指定してください: %1</translation>
    </message>
    <message>
        <source>Show or choose the language; “system” follows the computer&apos;s.</source>
        <translation>言語を表示または選択します。「system」はパソコンの設定に従います。</translation>
    </message>
    <message>
        <source>Gearcheck has made no environment yet.</source>
        <translation>Gearcheck が作成した環境はまだありません。</translation>
    </message>
    <message>
        <source>Environments that Gearcheck made</source>
        <translation>Gearcheck が作成した環境</translation>
    </message>
    <message>
        <source>List the environments that Gearcheck made.</source>
        <translation>Gearcheck が作成した環境を一覧表示します。</translation>
    </message>
    <message>
        <source>That is not something that log-on does.</source>
        <translation>log-on にその操作はありません。</translation>
    </message>
    <message>
        <source>Use log-on, log-on on or log-on off.</source>
        <translation>log-on、log-on on、log-on off のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>Gearcheck looks for a driver change at each log-on.</source>
        <translation>Gearcheck はサインインのたびにドライバーの変更を確認します。</translation>
    </message>
    <message>
        <source>Gearcheck does not start at log-on.</source>
        <translation>Gearcheck はサインイン時に起動しません。</translation>
    </message>
    <message>
        <source>Look for a driver change at each log-on.</source>
        <translation>サインインのたびにドライバーの変更を確認します。</translation>
    </message>
    <message>
        <source>Print it as sh, cmd, powershell, requirements or environment.</source>
        <translation>sh、cmd、powershell、requirements、environment のいずれかの形式で出力します。</translation>
    </message>
    <message>
        <source>Test again, and compare with the last good state.</source>
        <translation>もう一度テストし、最後に正常だった状態と比べます。</translation>
    </message>
    <message>
        <source>Removed.</source>
        <translation>削除しました。</translation>
    </message>
    <message>
        <source>Removed. Your own files are still there:</source>
        <translation>削除しました。ご自身のファイルは残っています:</translation>
    </message>
    <message>
        <source>“%1” is not a format of report.</source>
        <translation>「%1」はレポートの形式ではありません。</translation>
    </message>
    <message>
        <source>Use --format md or --format html.</source>
        <translation>--format md または --format html を使ってください。</translation>
    </message>
    <message>
        <source>Print the check as a report to share, without names and credentials.</source>
        <translation>チェック結果を、名前や認証情報を除いた共有用レポートとして出力します。</translation>
    </message>
    <message>
        <source>md or html.</source>
        <translation>md または html です。</translation>
    </message>
    <message>
        <source>Print this computer as JSON, for --machine.</source>
        <translation>このパソコンの情報を --machine 用の JSON で出力します。</translation>
    </message>
    <message>
        <source>Run the test kernels, and the frameworks in an environment.</source>
        <translation>テスト用カーネルと、環境内のフレームワークを実行します。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>元に戻しました。</translation>
    </message>
    <message>
        <source>pip may now change everything in this environment.</source>
        <translation>pip でこの環境のすべてを変更できるようになりました。</translation>
    </message>
    <message>
        <source>Gearcheck was not holding this environment&apos;s pip.</source>
        <translation>Gearcheck はこの環境の pip を制限していませんでした。</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>next</source>
        <translation>次</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>要対応</translation>
    </message>
    <message>
        <source>later</source>
        <translation>あとで</translation>
    </message>
    <message>
        <source>Then run the same command again.</source>
        <translation>そのあと、同じコマンドをもう一度実行してください。</translation>
    </message>
    <message>
        <source>With --yes and without --dry-run, Gearcheck does that.</source>
        <translation>--yes を付け、--dry-run を付けなければ、Gearcheck がこれを行います。</translation>
    </message>
    <message>
        <source>That is not something that wsl does.</source>
        <translation>wsl にその操作はありません。</translation>
    </message>
    <message>
        <source>Use wsl status, or wsl setup SPEC.</source>
        <translation>wsl status または wsl setup SPEC を使ってください。</translation>
    </message>
    <message>
        <source>status: show how far WSL2 is set up. setup SPEC…: set it up, then install and test there.</source>
        <translation>status: WSL2 の準備状況を表示します。setup SPEC…: WSL2 をセットアップし、そこでインストールとテストを行います。</translation>
    </message>
    <message>
        <source>List the packages and change no environment.</source>
        <translation>パッケージを一覧表示するだけで、環境は変更しません。</translation>
    </message>
    <message>
        <source>“%1” is not a kind of environment.</source>
        <translation>「%1」は環境の種類ではありません。</translation>
    </message>
    <message>
        <source>Use --kind venv or --kind conda.</source>
        <translation>--kind venv または --kind conda を使ってください。</translation>
    </message>
    <message>
        <source>Search this folder for environments, now and later.</source>
        <translation>今回も今後も、このフォルダーから環境を探します。</translation>
    </message>
    <message>
        <source>Add --env with its folder.</source>
        <translation>--env で環境のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Let this package be built from source.</source>
        <translation>このパッケージをソースからビルドすることを許可します。</translation>
    </message>
    <message>
        <source>“%1” is not the name of a package.</source>
        <translation>「%1」はパッケージの名前ではありません。</translation>
    </message>
    <message>
        <source>The Python version for a new environment.</source>
        <translation>新しい環境の Python のバージョンです。</translation>
    </message>
    <message>
        <source>Add another package. Repeat it for several.</source>
        <translation>ほかのパッケージを追加します。複数あるときは繰り返します。</translation>
    </message>
    <message>
        <source>Add nvcc, for building CUDA extensions.</source>
        <translation>CUDA 拡張機能をビルドするための nvcc を追加します。</translation>
    </message>
    <message>
        <source>Use its package indexes, but run no build code.</source>
        <translation>プロジェクトのパッケージインデックスを使いますが、ビルド用コードは実行しません。</translation>
    </message>
    <message>
        <source>“%1” is not a Python version.</source>
        <translation>「%1」は Python のバージョンではありません。</translation>
    </message>
    <message>
        <source>Give two numbers, such as 3.12.</source>
        <translation>3.12 のように、2 つの数字で指定してください。</translation>
    </message>
    <message>
        <source>No framework was named.</source>
        <translation>フレームワークが指定されていません。</translation>
    </message>
    <message>
        <source>Name one of: %1. Or add --project.</source>
        <translation>%1 のいずれかを指定するか、--project を付けてください。</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>「%1」は日付ではありません。</translation>
    </message>
    <message>
        <source>The log is in %1</source>
        <translation>ログの場所: %1</translation>
    </message>
    <message>
        <source>No environment was named.</source>
        <translation>環境が指定されていません。</translation>
    </message>
    <message>
        <source>This set takes its place:</source>
        <translation>代わりにこのセットを使います:</translation>
    </message>
    <message>
        <source>There is no terminal on which to ask before installing.</source>
        <translation>ターミナルがないため、インストール前の確認ができません。</translation>
    </message>
    <message>
        <source>Add --yes. It also lets the build code of %1 run.</source>
        <translation>--yes を付けてください。%1 のビルド用コードの実行も許可することになります。</translation>
    </message>
    <message>
        <source>Let the build code of %1 run?</source>
        <translation>%1 のビルド用コードの実行を許可しますか?</translation>
    </message>
    <message>
        <source>For that, add --trust-project-indexes.</source>
        <translation>その場合は --trust-project-indexes を付けてください。</translation>
    </message>
    <message>
        <source>For that, add --python %1.</source>
        <translation>その場合は --python %1 を付けてください。</translation>
    </message>
    <message>
        <source>For that, add --allow-source %1.</source>
        <translation>その場合は --allow-source %1 を付けてください。</translation>
    </message>
    <message>
        <source>Use gearcheck-cli wsl setup in place of install, or add --native or --cpu.</source>
        <translation>install の代わりに gearcheck-cli wsl setup を使うか、--native または --cpu を付けてください。</translation>
    </message>
    <message>
        <source>Add --yes to install, or --dry-run to see the packages.</source>
        <translation>インストールするには --yes を、パッケージを確認するには --dry-run を付けてください。</translation>
    </message>
    <message>
        <source>Install?</source>
        <translation>インストールしますか?</translation>
    </message>
    <message>
        <source>Installed. Its Python is %1</source>
        <translation>インストールしました。この環境の Python は %1 です</translation>
    </message>
    <message>
        <source>To take back Gearcheck&apos;s last change there: gearcheck-cli undo --env &quot;%1&quot;</source>
        <translation>その環境で Gearcheck が最後に行った変更を元に戻すには: gearcheck-cli undo --env &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>The lines that matter</source>
        <translation>重要な行</translation>
    </message>
    <message>
        <source>shows it</source>
        <translation>原因を示す行</translation>
    </message>
    <message>
        <source>harmless</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>Use a saved snapshot, or sample:NAME, instead of this computer.</source>
        <translation>このパソコンの代わりに、保存したスナップショットまたは sample:NAME を使います。</translation>
    </message>
    <message>
        <source>Describe the driver: its version or none.</source>
        <translation>ドライバーを指定します (バージョンまたは none)。</translation>
    </message>
    <message>
        <source>Describe the system: windows, linux or wsl2.</source>
        <translation>システムを指定します (windows、linux、wsl2 のいずれか)。</translation>
    </message>
    <message>
        <source>A mirror of conda-forge.</source>
        <translation>conda-forge のミラーです。</translation>
    </message>
    <message>
        <source>A proxy in place of the system&apos;s.</source>
        <translation>システムの設定の代わりに使うプロキシです。</translation>
    </message>
    <message>
        <source>How long to wait for the NVIDIA driver.</source>
        <translation>NVIDIA ドライバーの応答を待つ時間です。</translation>
    </message>
    <message>
        <source>Name a .so, .dll or .pyd file that you may read.</source>
        <translation>読み取り権限のある .so、.dll、.pyd ファイルを指定してください。</translation>
    </message>
    <message>
        <source>Gearcheck cannot read the file %1</source>
        <translation>ファイル %1 を読み取れません</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a library.</source>
        <translation>%1 は壊れているか、ライブラリではありません。</translation>
    </message>
    <message>
        <source>If it is one, reinstall the package that it came with.</source>
        <translation>ライブラリであれば、それを含むパッケージを再インストールしてください。</translation>
    </message>
    <message>
        <source>The catalog of %1 stays in use.</source>
        <extracomment>%1: a date</extracomment>
        <translation>%1 版のカタログを引き続き使います。</translation>
    </message>
    <message>
        <source>Ask its publisher for a corrected one.</source>
        <translation>配布元に修正版を依頼してください。</translation>
    </message>
    <message>
        <source>%1 is dated %2, which is before the catalog in use or in the future.</source>
        <extracomment>%1: a file; %2: a date</extracomment>
        <translation>%1 の日付 (%2) は、使用中のカタログより古いか、未来の日付です。</translation>
    </message>
    <message>
        <source>A catalog is fetched only over HTTPS.</source>
        <translation>カタログは HTTPS でのみ取得できます。</translation>
    </message>
    <message>
        <source>%1: the catalog has %2, and the wheel has %3</source>
        <extracomment>%1: a field of the catalog; %2, %3: its values</extracomment>
        <translation>%1: カタログでは %2、wheel では %3 です</translation>
    </message>
    <message>
        <source>The catalog has no such entry.</source>
        <translation>カタログにその項目はありません。</translation>
    </message>
    <message>
        <source>Name a catalog of at most 4 MB that you may read.</source>
        <translation>読み取り権限のある、4 MB 以下のカタログを指定してください。</translation>
    </message>
    <message>
        <source>%1 holds no CUDA build of a framework.</source>
        <translation>%1 にはフレームワークの CUDA ビルドがありません。</translation>
    </message>
    <message>
        <source>Name an environment, or a folder into which the wheels were unpacked.</source>
        <translation>環境か、wheel を展開したフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Asking the NVIDIA driver</source>
        <translation>NVIDIA ドライバーに問い合わせています</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>応答なし</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>Its compute capability</source>
        <translation>Compute Capability</translation>
    </message>
    <message>
        <source>Its memory in MiB</source>
        <translation>メモリ (MiB)</translation>
    </message>
    <message>
        <source>%1% of the limit, %2</source>
        <extracomment>%1: a percentage; %2: the GPU&apos;s highest possible speed</extracomment>
        <translation>上限 %2 の %1%</translation>
    </message>
    <message>
        <source>Arithmetic in GFLOP/s</source>
        <translation>演算 (GFLOP/s)</translation>
    </message>
    <message>
        <source>Memory in GB/s</source>
        <translation>メモリ (GB/s)</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>at most %1</source>
        <extracomment>%1: a number of seconds</extracomment>
        <translation>%1 以下</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未テスト</translation>
    </message>
    <message>
        <source>To include it, test it once with --env.</source>
        <translation>対象に含めるには、--env を付けて一度テストしてください。</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>NOT OK</source>
        <translation>問題あり</translation>
    </message>
    <message>
        <source>The check at log-on needs the wizard, which is not at %1</source>
        <translation>サインイン時のチェックにはウィザードが必要ですが、%1 にありません</translation>
    </message>
    <message>
        <source>Install all of Gearcheck.</source>
        <translation>Gearcheck 一式をインストールしてください。</translation>
    </message>
    <message>
        <source>Running the test kernels on the %1</source>
        <translation>%1 でテスト用カーネルを実行しています</translation>
    </message>
    <message>
        <source>Testing %1 in “%2”</source>
        <extracomment>%1: a framework or a package; %2: an environment&apos;s name
----------
%1: the project; %2: an environment&apos;s name</extracomment>
        <translation>「%2」の %1 をテストしています</translation>
    </message>
    <message>
        <source>Your %1 is ready, but only a test can tell about some of what is installed</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 の準備はできていますが、インストール済みのものの一部はテストしないとわかりません</translation>
    </message>
    <message>
        <source>Your %1 is ready for a framework</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 でフレームワークを使う準備ができています</translation>
    </message>
    <message>
        <source>What is installed matches your %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>インストール済みのものは %1 に合っています</translation>
    </message>
    <message>
        <source>Gearcheck is using its downloads just now.</source>
        <translation>Gearcheck がダウンロード済みのファイルを使用中です。</translation>
    </message>
    <message>
        <source>Wait for the install to finish, then try again.</source>
        <translation>インストールが終わるのを待って、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 is damaged or was changed.</source>
        <translation>%1 は壊れているか、書き換えられています。</translation>
    </message>
    <message>
        <source>Copy or make the bundle or mirror again.</source>
        <translation>バンドルまたはミラーをコピーし直すか、作り直してください。</translation>
    </message>
    <message>
        <source>The download of %1 is not the file that its index promised.</source>
        <translation>ダウンロードした %1 が、インデックスに記載されたファイルと一致しません。</translation>
    </message>
    <message>
        <source>Gearcheck discarded it. Try again; if it happens again, a proxy or mirror is changing the file, so use another network or mirror.</source>
        <translation>このファイルは破棄しました。もう一度お試しください。繰り返す場合はプロキシかミラーがファイルを書き換えているので、別のネットワークかミラーを使ってください。</translation>
    </message>
    <message>
        <source>%1 is larger than the %2 that was listed for it.</source>
        <extracomment>%1: a file&apos;s name; %2: a size</extracomment>
        <translation>%1 は、記載されていたサイズ (%2) を超えています。</translation>
    </message>
    <message>
        <source>%1 has no listed size, and is larger than %2.</source>
        <translation>%1 はサイズの記載がなく、%2 を超えています。</translation>
    </message>
    <message>
        <source>Gearcheck cannot read %1</source>
        <translation>%1 を読み取れません</translation>
    </message>
    <message>
        <source>The package source gave no usable name and checksum for %1</source>
        <translation>パッケージの入手先から、%1 の有効な名前とチェックサムを得られませんでした</translation>
    </message>
    <message>
        <source>Gearcheck installs only what it can verify. Use another mirror.</source>
        <translation>Gearcheck は検証できるものだけをインストールします。別のミラーを使ってください。</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 を確認しています</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 をダウンロードしています</translation>
    </message>
    <message>
        <source>The name of the server for %1 could not be looked up.</source>
        <translation>%1 のサーバー名を解決できませんでした。</translation>
    </message>
    <message>
        <source>The proxy did not answer when Gearcheck asked it for %1</source>
        <translation>%1 を要求しましたが、プロキシが応答しませんでした</translation>
    </message>
    <message>
        <source>Check the proxy&apos;s address. If it is your company&apos;s, connect to that network first.</source>
        <translation>プロキシのアドレスを確認してください。会社のプロキシなら、先に会社のネットワークに接続してください。</translation>
    </message>
    <message>
        <source>The proxy wants a user name and password for %1</source>
        <translation>プロキシが %1 への接続にユーザー名とパスワードを求めています</translation>
    </message>
    <message>
        <source>Enter them in Settings, or in the variables GEARCHECK_PROXY_USER and GEARCHECK_PROXY_PASSWORD. If you have, they were refused.</source>
        <translation>「設定」で入力するか、環境変数 GEARCHECK_PROXY_USER と GEARCHECK_PROXY_PASSWORD に設定してください。入力済みであれば、その内容が拒否されています。</translation>
    </message>
    <message>
        <source>The proxy takes only a Windows sign-in (NTLM or Kerberos) for %1, which uv and micromamba cannot give.</source>
        <translation>プロキシは %1 への接続に Windows 認証 (NTLM または Kerberos) しか受け付けませんが、uv と micromamba はこれに対応していません。</translation>
    </message>
    <message>
        <source>On another network, download the set with “gearcheck-cli bundle”. Then install that bundle here; it needs no network.</source>
        <translation>別のネットワークで「gearcheck-cli bundle」を使ってセットをダウンロードし、そのバンドルをここでインストールしてください。インストールにネットワークは要りません。</translation>
    </message>
    <message>
        <source>This computer does not trust the certificate for %1</source>
        <translation>このパソコンは %1 の証明書を信頼していません</translation>
    </message>
    <message>
        <source>Check the computer&apos;s date. If your company inspects traffic, have its root certificate installed, or name its file in the variable SSL_CERT_FILE.</source>
        <translation>パソコンの日付を確認してください。会社が通信を検査している場合は、会社のルート証明書をインストールしてもらうか、そのファイルを環境変数 SSL_CERT_FILE に指定してください。</translation>
    </message>
    <message>
        <source>The proxy blocks %1</source>
        <translation>プロキシが %1 をブロックしています</translation>
    </message>
    <message>
        <source>The connection test lists the hosts that your IT department must allow.</source>
        <translation>接続テストで、IT 部門に許可してもらう必要のあるホストを確認できます。</translation>
    </message>
    <message>
        <source>A web page came in place of %1</source>
        <translation>%1 の代わりに Web ページが返ってきました</translation>
    </message>
    <message>
        <source>The server wants a user name and password for %1</source>
        <translation>サーバーが %1 への接続にユーザー名とパスワードを求めています</translation>
    </message>
    <message>
        <source>The server, or a filter on the way, refused %1</source>
        <translation>サーバーか途中のフィルターが %1 を拒否しました</translation>
    </message>
    <message>
        <source>There is nothing at %1</source>
        <translation>%1 には何もありません</translation>
    </message>
    <message>
        <source>Gearcheck tried several times, but could not fetch %1</source>
        <translation>何度か試しましたが、%1 を取得できませんでした</translation>
    </message>
    <message>
        <source>Try again later. What has arrived is kept.</source>
        <translation>しばらくしてからもう一度お試しください。受信済みの分は残してあります。</translation>
    </message>
    <message>
        <source>%1 is not a Python environment.</source>
        <translation>%1 は Python 環境ではありません。</translation>
    </message>
    <message>
        <source>There is no folder %1</source>
        <translation>フォルダー %1 がありません</translation>
    </message>
    <message>
        <source>Choose the folder of a venv (it holds pyvenv.cfg) or of a conda environment (it holds conda-meta).</source>
        <translation>venv のフォルダー (pyvenv.cfg があるもの) か、conda 環境のフォルダー (conda-meta があるもの) を選んでください。</translation>
    </message>
    <message>
        <source>That is more than %1 of text.</source>
        <extracomment>%1: a size</extracomment>
        <translation>テキストが %1 を超えています。</translation>
    </message>
    <message>
        <source>Give only the end of the log, with the last error.</source>
        <translation>最後のエラーを含む、ログの終わりの部分だけを渡してください。</translation>
    </message>
    <message>
        <source>That is not text.</source>
        <translation>これはテキストではありません。</translation>
    </message>
    <message>
        <source>There is no text to explain.</source>
        <translation>解説するテキストがありません。</translation>
    </message>
    <message>
        <source>Paste the whole error, from the command to the last line.</source>
        <translation>コマンドから最後の行まで、エラー全体を貼り付けてください。</translation>
    </message>
    <message>
        <source>CUDA toolkit</source>
        <translation>CUDA ツールキット</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>%1: a package; %2: an environment&apos;s name</extracomment>
        <translation>「%2」の %1</translation>
    </message>
    <message>
        <source>%1: %2 is new</source>
        <extracomment>%1: what changed, such as “Driver”; %2: its value</extracomment>
        <translation>%1: %2 が加わりました</translation>
    </message>
    <message>
        <source>%1: %2 is gone</source>
        <extracomment>%1: what changed, such as “Driver”; %2: its value</extracomment>
        <translation>%1: %2 がなくなりました</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <extracomment>%1: what changed; %2: before; %3: after</extracomment>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>still passes</source>
        <translation>今回も合格</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>passes, but has slowed</source>
        <translation>合格 (速度は低下)</translation>
    </message>
    <message>
        <source>no longer works</source>
        <translation>動かなくなりました</translation>
    </message>
    <message>
        <source>does not work</source>
        <translation>動きません</translation>
    </message>
    <message>
        <source>could not tell</source>
        <translation>判断できません</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>未テスト</translation>
    </message>
    <message>
        <source>Compared with the last good state, of %1.</source>
        <extracomment>%1: a date</extracomment>
        <translation>最後に正常だった状態 (%1) と比べました。</translation>
    </message>
    <message>
        <source>There is no earlier good state to compare with.</source>
        <translation>比べられる過去の正常な状態がありません。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Your driver went from %1 to %2.</source>
        <translation>ドライバーが %1 から %2 に変わりました。</translation>
    </message>
    <message>
        <source>A driver update is waiting for a restart.</source>
        <translation>ドライバーの更新が再起動待ちです。</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>何も変わっていません。</translation>
    </message>
    <message>
        <source>Your driver is the same, but other things have changed.</source>
        <translation>ドライバーは同じですが、ほかに変わったものがあります。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <extracomment>%1: an environment&apos;s name</extracomment>
        <translation>「%1」</translation>
    </message>
    <message numerus="yes">
        <source>%1 no longer work.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1が動かなくなりました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 do not work.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1は動きません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 have slowed.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1が遅くなりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not everything could be tested.</source>
        <translation>一部はテストできませんでした。</translation>
    </message>
    <message>
        <source>Environments that pass: %1 of %2.</source>
        <extracomment>%1, %2: counts</extracomment>
        <translation>合格した環境: %2 個中 %1 個。</translation>
    </message>
    <message>
        <source>There was nothing to test.</source>
        <translation>テストするものがありませんでした。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Nothing wrong was found</source>
        <translation>問題は見つかりませんでした</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Test of “%1”</source>
        <translation>「%1」のテスト</translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation>再チェック</translation>
    </message>
    <message>
        <source>Arithmetic over time</source>
        <translation>演算速度の推移</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>A date pattern of QLocale::toString()</extracomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>driver %1 → %2</source>
        <translation>ドライバー %1 → %2</translation>
    </message>
    <message>
        <source>%1 holds other things than a bundle.</source>
        <translation>%1 にはバンドル以外のものが入っています。</translation>
    </message>
    <message>
        <source>Name a new or empty folder.</source>
        <translation>新しいフォルダーか空のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>These are built or fetched while they are installed, which needs the network: %1</source>
        <translation>次のものはインストール中にビルドまたは取得されるため、ネットワークが必要です: %1</translation>
    </message>
    <message>
        <source>Leave them out of the bundle.</source>
        <translation>これらをバンドルから外してください。</translation>
    </message>
    <message>
        <source>Save this computer with “gearcheck-cli snapshot”, and make the bundle or lock again with --machine and that file. It holds paths, and so your user name.</source>
        <translation>「gearcheck-cli snapshot」でこのパソコンの情報を保存し、--machine にそのファイルを指定して、バンドルまたはロックファイルを作り直してください。そのファイルにはパスが入るため、ユーザー名も含まれます。</translation>
    </message>
    <message>
        <source>This set&apos;s %1 needs driver %2 or later, and this computer has %3.</source>
        <extracomment>%1: a framework; %2, %3: versions of the driver</extracomment>
        <translation>このセットの %1 にはドライバー %2 以降が必要ですが、このパソコンのものは %3 です。</translation>
    </message>
    <message>
        <source>Update the driver, or make the bundle or lock again for this one.</source>
        <translation>ドライバーを更新するか、今のドライバーに合わせてバンドルまたはロックファイルを作り直してください。</translation>
    </message>
    <message>
        <source>This set&apos;s %1 is known to fail on the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>このセットの %1 は、%2 で失敗することがわかっています。</translation>
    </message>
    <message>
        <source>Downloading a bundle</source>
        <translation>バンドルをダウンロードしています</translation>
    </message>
    <message>
        <source>%1 is not a whole bundle.</source>
        <translation>%1 は完全なバンドルではありません。</translation>
    </message>
    <message>
        <source>Name the folder that “gearcheck-cli bundle” made, with all of its files.</source>
        <translation>「gearcheck-cli bundle」で作ったフォルダーを、ファイルがすべてそろった状態で指定してください。</translation>
    </message>
    <message>
        <source>This set needs glibc %1, and this system has %2.</source>
        <translation>このセットには glibc %1 が必要ですが、このシステムのものは %2 です。</translation>
    </message>
    <message>
        <source>Something else changed %1 after you reviewed this install.</source>
        <translation>インストール内容を確認したあとで、別の何かが %1 を変更しました。</translation>
    </message>
    <message>
        <source>Review the install again.</source>
        <translation>インストール内容をもう一度確認してください。</translation>
    </message>
    <message>
        <source>Making the environment</source>
        <translation>環境を作成しています</translation>
    </message>
    <message>
        <source>Installing the packages</source>
        <translation>パッケージをインストールしています</translation>
    </message>
    <message>
        <source>Remove %1, with all its packages? This cannot be undone.</source>
        <translation>%1 をすべてのパッケージごと削除しますか? 元に戻すことはできません。</translation>
    </message>
    <message>
        <source>These packages came from elsewhere than Gearcheck&apos;s set, and go too: %1.</source>
        <translation>次のパッケージは Gearcheck のセット以外から入ったもので、これらも削除されます: %1。</translation>
    </message>
    <message>
        <source>You have changed these files, so they stay: %1.</source>
        <translation>次のファイルはご自身で変更しているため、残します: %1。</translation>
    </message>
    <message>
        <source>Your own files stay: %1.</source>
        <translation>ご自身のファイルは残します: %1。</translation>
    </message>
    <message>
        <source>It holds no files of your own.</source>
        <translation>ご自身のファイルは含まれていません。</translation>
    </message>
    <message>
        <source>Gearcheck did not make %1</source>
        <translation>%1 は Gearcheck が作成したものではありません</translation>
    </message>
    <message>
        <source>Remove it with the program that made it.</source>
        <translation>作成したプログラムで削除してください。</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>%1 を削除しています</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Something else has just changed %1</source>
        <translation>たった今、別の何かが %1 を変更しました</translation>
    </message>
    <message>
        <source>Start the removal again.</source>
        <translation>削除をやり直してください。</translation>
    </message>
    <message>
        <source>This set is for another operating system, so it cannot be installed here.</source>
        <translation>このセットは別の OS 向けのため、ここにはインストールできません。</translation>
    </message>
    <message>
        <source>Run Gearcheck on the computer that you described.</source>
        <translation>構成を指定したパソコンで Gearcheck を実行してください。</translation>
    </message>
    <message>
        <source>This set takes %1 from conda-forge, so it needs a conda environment.</source>
        <translation>このセットは %1 を conda-forge から取得するため、conda 環境が必要です。</translation>
    </message>
    <message>
        <source>Choose a new folder, and conda as its kind.</source>
        <translation>新しいフォルダーを選び、種類は conda にしてください。</translation>
    </message>
    <message>
        <source>Choose a new folder.</source>
        <translation>新しいフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>This set was resolved for a conda environment.</source>
        <translation>このセットは conda 環境向けに組まれています。</translation>
    </message>
    <message>
        <source>This set is for Python %1, and %2 has Python %3.</source>
        <extracomment>%1, %3: versions of Python; %2: an environment&apos;s folder</extracomment>
        <translation>このセットは Python %1 用ですが、%2 の Python は %3 です。</translation>
    </message>
    <message>
        <source>This set would change conda&apos;s packages in %1, and was not resolved for that.</source>
        <translation>このセットは %1 にある conda のパッケージを変更してしまいますが、それを想定して組まれていません。</translation>
    </message>
    <message>
        <source>%1, removed</source>
        <extracomment>%1: a package&apos;s version</extracomment>
        <translation>%1 (削除)</translation>
    </message>
    <message>
        <source>%1, from conda-forge</source>
        <translation>%1 (conda-forge から)</translation>
    </message>
    <message>
        <source>%1, replaces %2</source>
        <extracomment>%1: a package&apos;s new version; %2: its old version</extracomment>
        <translation>%1 (%2 を置き換え)</translation>
    </message>
    <message>
        <source>size not known</source>
        <translation>サイズ不明</translation>
    </message>
    <message>
        <source>%1 already has this set.</source>
        <extracomment>%1: an environment&apos;s folder</extracomment>
        <translation>%1 にはこのセットがすでに入っています。</translation>
    </message>
    <message>
        <source>Changes to %1</source>
        <translation>%1 への変更</translation>
    </message>
    <message>
        <source>A new conda environment with Python %1 in %2</source>
        <extracomment>%1: a version; %2: a folder</extracomment>
        <translation>%2 に作る新しい conda 環境 (Python %1)</translation>
    </message>
    <message>
        <source>A new venv with Python %1 in %2</source>
        <translation>%2 に作る新しい venv (Python %1)</translation>
    </message>
    <message>
        <source>This needs about %1 on the disk that holds %2, which has %3 free.</source>
        <extracomment>%1, %3: sizes; %2: a folder</extracomment>
        <translation>%2 のあるディスクに約 %1 が必要ですが、空きは %3 です。</translation>
    </message>
    <message>
        <source>Free some space, or move Gearcheck&apos;s downloads to another disk.</source>
        <translation>空き容量を増やすか、Gearcheck のダウンロード先を別のディスクに移してください。</translation>
    </message>
    <message>
        <source>Free some space, or choose a folder on another disk.</source>
        <translation>空き容量を増やすか、別のディスクのフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 exists, and is not a lock.</source>
        <translation>%1 はすでに存在し、ロックファイルではありません。</translation>
    </message>
    <message>
        <source>Name a new file for the lock.</source>
        <translation>ロックファイルには新しいファイル名を指定してください。</translation>
    </message>
    <message>
        <source>%1 is not one of the files that the project pins by hash.</source>
        <translation>%1 は、プロジェクトがハッシュで固定しているファイルではありません。</translation>
    </message>
    <message>
        <source>The package may have been tampered with. Check its source, and correct the project&apos;s hashes only if you trust it.</source>
        <translation>パッケージが改ざんされている可能性があります。入手先を確認し、信頼できる場合にだけプロジェクトのハッシュを直してください。</translation>
    </message>
    <message>
        <source>The “%1” was sold with different chips.</source>
        <translation>「%1」には、チップの異なる複数の製品があります。</translation>
    </message>
    <message>
        <source>Give its compute capability instead: one of %1.</source>
        <translation>代わりに Compute Capability を指定してください。%1 のいずれかです。</translation>
    </message>
    <message>
        <source>“%1” is not a system that Gearcheck knows.</source>
        <translation>「%1」は Gearcheck が対応しているシステムではありません。</translation>
    </message>
    <message>
        <source>Use windows, linux or wsl2.</source>
        <translation>windows、linux、wsl2 のいずれかを使ってください。</translation>
    </message>
    <message>
        <source>“%1” is not an NVIDIA driver version.</source>
        <translation>「%1」は NVIDIA ドライバーのバージョンではありません。</translation>
    </message>
    <message>
        <source>Give the number that NVIDIA shows, such as 581.57, or “none”.</source>
        <translation>581.57 のような NVIDIA が表示する番号か、「none」を指定してください。</translation>
    </message>
    <message>
        <source>%1, on Python %2</source>
        <translation>%1 (Python %2)</translation>
    </message>
    <message>
        <source>This is for the Linux inside WSL2.</source>
        <translation>これは WSL2 内の Linux 用です。</translation>
    </message>
    <message>
        <source>Installed by hand, it may need the folders under site-packages/nvidia on the library path.</source>
        <translation>手動でインストールした場合、site-packages/nvidia 以下のフォルダーをライブラリパスに加える必要があるかもしれません。</translation>
    </message>
    <message>
        <source>pip takes today&apos;s packages. For those of the date, use uv with --exclude-newer %1.</source>
        <translation>pip は現時点のパッケージを使います。指定した日付のものを使うには、uv に --exclude-newer %1 を付けてください。</translation>
    </message>
    <message>
        <source>The project&apos;s constraints are not included.</source>
        <translation>プロジェクトの制約 (constraints) は含まれていません。</translation>
    </message>
    <message>
        <source>Once one package has a hash, pip wants one for every package. uv checks those that are given.</source>
        <translation>1 つでもハッシュ付きのパッケージがあると、pip はすべてのパッケージにハッシュを求めます。uv は指定されたものだけを確認します。</translation>
    </message>
    <message>
        <source>A command cannot hold the project&apos;s hashes. The requirements format does.</source>
        <translation>コマンドにはプロジェクトのハッシュを含められません。requirements 形式なら含められます。</translation>
    </message>
    <message>
        <source>No index is searched until you agree to this source: %1</source>
        <translation>次の入手先に同意するまで、どのインデックスも検索しません: %1</translation>
    </message>
    <message>
        <source>Left out until you agree: %1, line %2</source>
        <extracomment>%1: a file; %2: a line number</extracomment>
        <translation>同意するまで除外: %1 の %2 行目</translation>
    </message>
    <message>
        <source>Afterwards:</source>
        <translation>そのあとで:</translation>
    </message>
    <message>
        <source>It also needs these from conda-forge: %1</source>
        <translation>conda-forge から次のものも必要です: %1</translation>
    </message>
    <message>
        <source>“%1” is not a format to export.</source>
        <translation>「%1」はエクスポートできる形式ではありません。</translation>
    </message>
    <message>
        <source>Name one of: %1. A version may follow, as in torch==2.7.1.</source>
        <translation>%1 のいずれかを指定してください。torch==2.7.1 のようにバージョンも付けられます。</translation>
    </message>
    <message>
        <source>“%1” is not a framework with a version.</source>
        <translation>「%1」は、フレームワークとバージョンの指定として正しくありません。</translation>
    </message>
    <message>
        <source>“%1” is not a framework that Gearcheck can set up.</source>
        <translation>「%1」は Gearcheck でセットアップできるフレームワークではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a package requirement.</source>
        <translation>「%1」はパッケージの要件として正しくありません。</translation>
    </message>
    <message>
        <source>Give a name and perhaps a version, as in pillow&gt;=10.</source>
        <translation>pillow&gt;=10 のように、名前と、必要ならバージョンを指定してください。</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>そのまま</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>needs consent</source>
        <translation>同意が必要</translation>
    </message>
    <message>
        <source>%1 for CUDA %2</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation>CUDA %2 用の %1</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>Packages without a framework</source>
        <translation>パッケージのみ (フレームワークなし)</translation>
    </message>
    <message>
        <source>%1, in WSL2</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>%1 (WSL2 内)</translation>
    </message>
    <message>
        <source>%1, line %2: another line has different hashes for %3.</source>
        <extracomment>%1: a file; %2: a line number; %3: a package</extracomment>
        <translation>%1 の %2 行目: 別の行に、%3 の異なるハッシュがあります。</translation>
    </message>
    <message>
        <source>Name one file as the project, or correct the lines in a copy.</source>
        <translation>1 つのファイルをプロジェクトとして指定するか、コピーを作ってそれらの行を直してください。</translation>
    </message>
    <message>
        <source>The disk that holds %1 is full.</source>
        <translation>%1 のあるディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>Gearcheck cannot write to %1</source>
        <translation>%1 に書き込めません</translation>
    </message>
    <message>
        <source>Choose a folder that you may change, such as one in your home folder.</source>
        <translation>ホームフォルダーの中など、書き込み権限のあるフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Another program is using %1</source>
        <translation>別のプログラムが %1 を使用中です</translation>
    </message>
    <message>
        <source>Close the Python programs and notebooks that use it, then try again. If none does, a virus scanner may be checking its files; wait a few minutes.</source>
        <translation>それを使っている Python プログラムやノートブックを閉じてから、もう一度お試しください。使っているものがなければ、ウイルス対策ソフトがファイルを検査している可能性があります。数分待ってください。</translation>
    </message>
    <message>
        <source>Check that the file exists, that you may read it, and that it is under %1.</source>
        <translation>ファイルが存在し、読み取り権限があり、サイズが %1 未満であることを確認してください。</translation>
    </message>
    <message>
        <source>%1 was written by a newer Gearcheck.</source>
        <translation>%1 は、より新しい Gearcheck で作成されています。</translation>
    </message>
    <message>
        <source>Update Gearcheck to open it.</source>
        <translation>開くには Gearcheck を更新してください。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not the kind of file that Gearcheck expects.</source>
        <translation>%1 は壊れているか、Gearcheck が想定する種類のファイルではありません。</translation>
    </message>
    <message>
        <source>Correct the file, or delete it and save it again with Gearcheck.</source>
        <translation>ファイルを直すか、削除して Gearcheck で保存し直してください。</translation>
    </message>
    <message>
        <source>Explained by Gearcheck %1.</source>
        <translation>Gearcheck %1 による解説です。</translation>
    </message>
    <message>
        <source>being asked</source>
        <translation>問い合わせ中</translation>
    </message>
    <message>
        <source>and %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>および %1</translation>
    </message>
    <message>
        <source>needs a newer driver</source>
        <translation>新しいドライバーが必要</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>too old</source>
        <translation>古すぎます</translation>
    </message>
    <message>
        <source>another copy wins</source>
        <translation>別のコピーが優先</translation>
    </message>
    <message>
        <source>ptxas is too old</source>
        <translation>ptxas が古すぎます</translation>
    </message>
    <message>
        <source>known to be broken</source>
        <translation>既知の不具合あり</translation>
    </message>
    <message>
        <source>CUDA libraries</source>
        <translation>CUDA ライブラリ</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>CPU 専用</translation>
    </message>
    <message>
        <source>needs capability %1</source>
        <extracomment>%1: a compute capability, such as 8.6</extracomment>
        <translation>Capability %1 が必要</translation>
    </message>
    <message>
        <source>not needed</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>Framework</source>
        <translation>フレームワーク</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>未インストール</translation>
    </message>
    <message>
        <source>%1 %2 needs %3, and would get %4.</source>
        <extracomment>%1: a package; %2: its version; %3: a requirement; %4: a version</extracomment>
        <translation>%1 %2 には %3 が必要ですが、%4 になってしまいます。</translation>
    </message>
    <message>
        <source>%1 %2 needs %3, which would be removed.</source>
        <translation>%1 %2 には %3 が必要ですが、削除されてしまいます。</translation>
    </message>
    <message>
        <source>This change would break %1, so Gearcheck has changed nothing.</source>
        <translation>この変更を行うと %1 が動かなくなるため、何も変更していません。</translation>
    </message>
    <message>
        <source>Choose a new environment, or first upgrade or uninstall those packages.</source>
        <translation>新しい環境を選ぶか、先にそれらのパッケージを更新またはアンインストールしてください。</translation>
    </message>
    <message>
        <source>This change cannot keep %1, which did not come from your package index. A package of that name there may be other software.</source>
        <translation>この変更では、お使いのパッケージインデックス以外から入手した %1 を維持できません。インデックスにある同名のパッケージは、別のソフトウェアかもしれません。</translation>
    </message>
    <message>
        <source>Choose a new environment, or first update or uninstall it yourself.</source>
        <translation>新しい環境を選ぶか、先にご自身でそのパッケージを更新またはアンインストールしてください。</translation>
    </message>
    <message>
        <source>conda would remove %1 with this change, and your package index has no such release to put in its place.</source>
        <translation>この変更を行うと conda が %1 を削除しますが、お使いのパッケージインデックスには代わりになる同じリリースがありません。</translation>
    </message>
    <message>
        <source>Choose a new environment, or first remove those packages with conda.</source>
        <translation>新しい環境を選ぶか、先に conda でそれらのパッケージを削除してください。</translation>
    </message>
    <message>
        <source>Choose Python %1, for which all of the packages have wheels.</source>
        <translation>すべてのパッケージの wheel がある Python %1 を選んでください。</translation>
    </message>
    <message>
        <source>The project takes packages from %1. Without that source, their names would be looked up on another index, where they may be other software.</source>
        <translation>このプロジェクトは %1 からパッケージを入手します。この入手先を使わないと、別のインデックスで名前を探すことになり、別のソフトウェアが見つかるおそれがあります。</translation>
    </message>
    <message>
        <source>If you trust it, agree to the project&apos;s sources.</source>
        <translation>信頼できる場合は、プロジェクトの入手先に同意してください。</translation>
    </message>
    <message>
        <source>Working out the packages</source>
        <translation>必要なパッケージを調べています</translation>
    </message>
    <message>
        <source>Choose a new folder, and Gearcheck makes an environment there.</source>
        <translation>新しいフォルダーを選んでください。Gearcheck がそこに環境を作ります。</translation>
    </message>
    <message>
        <source>%1 is not a Python environment, and it is not an empty folder.</source>
        <translation>%1 は Python 環境でも、空のフォルダーでもありません。</translation>
    </message>
    <message>
        <source>%1 is a Python&apos;s own folder or conda&apos;s base environment, which Gearcheck never changes.</source>
        <translation>%1 は Python 本体のフォルダーか conda の base 環境です。Gearcheck はこれらを変更しません。</translation>
    </message>
    <message>
        <source>The environment %1 has no working Python.</source>
        <translation>環境 %1 には、動作する Python がありません。</translation>
    </message>
    <message>
        <source>%1 is already an environment of the other kind.</source>
        <translation>%1 はすでに別の種類の環境になっています。</translation>
    </message>
    <message>
        <source>An environment cannot be activated if its path holds “%1”.</source>
        <translation>パスに「%1」が含まれる環境は有効化できません。</translation>
    </message>
    <message>
        <source>Choose a folder without that character.</source>
        <translation>その文字を含まないフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The path %1 is too long for the files that go into it.</source>
        <translation>パス %1 は、中に入れるファイルに対して長すぎます。</translation>
    </message>
    <message>
        <source>Choose a folder whose path has at most %1 characters, or turn on long paths in Windows.</source>
        <translation>パスが %1 文字以内のフォルダーを選ぶか、Windows で長いパスを有効にしてください。</translation>
    </message>
    <message>
        <source>No folder was named for the environment.</source>
        <translation>環境用のフォルダーが指定されていません。</translation>
    </message>
    <message>
        <source>Name a new folder or an existing environment.</source>
        <translation>新しいフォルダーか、既存の環境を指定してください。</translation>
    </message>
    <message>
        <source>%1 is in WSL.</source>
        <translation>%1 は WSL の中にあります。</translation>
    </message>
    <message>
        <source>Install into it with gearcheck-cli wsl setup.</source>
        <translation>そこへのインストールには gearcheck-cli wsl setup を使ってください。</translation>
    </message>
    <message>
        <source>%1 is already an environment.</source>
        <translation>%1 はすでに環境になっています。</translation>
    </message>
    <message>
        <source>Name a new folder, or choose to use an environment that you already have.</source>
        <translation>新しいフォルダーを指定するか、既存の環境を使うほうを選んでください。</translation>
    </message>
    <message>
        <source>That is not a time limit for the driver.</source>
        <translation>ドライバーの制限時間として使えない値です。</translation>
    </message>
    <message>
        <source>Give a number of seconds from 1 to 3600.</source>
        <translation>1 から 3600 までの秒数を指定してください。</translation>
    </message>
    <message>
        <source>Gearcheck found no terminal program to open.</source>
        <translation>開けるターミナルが見つかりませんでした。</translation>
    </message>
    <message>
        <source>Open one yourself, and start Python there as %1</source>
        <translation>ご自身でターミナルを開き、%1 で Python を起動してください</translation>
    </message>
    <message>
        <source>VS Code did not start.</source>
        <translation>VS Code が起動しませんでした。</translation>
    </message>
    <message>
        <source>Start it yourself, and open %1</source>
        <translation>ご自身で起動して、%1 を開いてください</translation>
    </message>
    <message>
        <source>Jupyter needs the package %1 in “%2”.</source>
        <extracomment>%1: a package; %2: an environment&apos;s name</extracomment>
        <translation>Jupyter を使うには「%2」にパッケージ %1 が必要です。</translation>
    </message>
    <message>
        <source>Add it with: gearcheck-cli install --with %1 --env &quot;%2&quot;</source>
        <translation>追加するには: gearcheck-cli install --with %1 --env &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 has Python %2, not %3.</source>
        <extracomment>%1: an environment&apos;s folder; %2, %3: versions of Python</extracomment>
        <translation>%1 の Python は %3 ではなく %2 です。</translation>
    </message>
    <message>
        <source>Leave out the Python version, or choose a new folder.</source>
        <translation>Python のバージョン指定を外すか、新しいフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 has no wheel, so its build code would run.</source>
        <translation>%1 には wheel がないため、ビルド用コードが実行されることになります。</translation>
    </message>
    <message>
        <source>Let it be built from source only if you trust it.</source>
        <translation>信頼できる場合にのみ、ソースからのビルドを許可してください。</translation>
    </message>
    <message>
        <source>%1 is in another Linux than %2.</source>
        <extracomment>%1: a folder; %2: a WSL distribution</extracomment>
        <translation>%1 は %2 とは別の Linux にあります。</translation>
    </message>
    <message>
        <source>Choose that Linux, or a folder in this one.</source>
        <translation>その Linux か、この Linux 内のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>To %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 へ</translation>
    </message>
    <message>
        <source>From %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 から</translation>
    </message>
    <message>
        <source>Its limit</source>
        <translation>性能の上限</translation>
    </message>
    <message>
        <source>Limit of %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 の上限</translation>
    </message>
    <message>
        <source>%1: speed by matrix size</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1: 行列のサイズ別の速度</translation>
    </message>
    <message>
        <source>TFLOP/s</source>
        <translation>TFLOP/s</translation>
    </message>
    <message>
        <source>GFLOP/s</source>
        <translation>GFLOP/s</translation>
    </message>
    <message>
        <source>%1, more is better</source>
        <extracomment>%1: a unit, such as GB/s</extracomment>
        <translation>%1、大きいほど高速</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>%1: a name or label; %2: what is said of it</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <extracomment>%1: a line of a chart; %2: a place on its axis; %3: the value there</extracomment>
        <translation>%1、%2: %3</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>演算</translation>
    </message>
    <message>
        <source>Memory speed</source>
        <translation>メモリ速度</translation>
    </message>
    <message>
        <source>Transfer speed</source>
        <translation>転送速度</translation>
    </message>
    <message>
        <source>%1: arithmetic</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1: 演算</translation>
    </message>
    <message>
        <source>Test kernel, straight through the driver</source>
        <translation>テスト用カーネル (ドライバーで直接実行)</translation>
    </message>
    <message>
        <source>matrix product</source>
        <translation>行列積</translation>
    </message>
    <message>
        <source>convolution</source>
        <translation>畳み込み</translation>
    </message>
    <message>
        <source>compiled kernel</source>
        <translation>コンパイルしたカーネル</translation>
    </message>
    <message>
        <source>one training step</source>
        <translation>学習 1 ステップ</translation>
    </message>
    <message>
        <source>without activation, as Jupyter and editors start it</source>
        <translation>有効化なし (Jupyter やエディターと同じ起動方法)</translation>
    </message>
    <message>
        <source>with help that your programs may not give</source>
        <translation>補助あり (お使いのプログラムでは行われない場合があります)</translation>
    </message>
    <message>
        <source>correct on %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 で正常</translation>
    </message>
    <message>
        <source>correct on %1, cuDNN %2</source>
        <extracomment>%1: a GPU&apos;s name; %2: a version</extracomment>
        <translation>%1 で正常、cuDNN %2</translation>
    </message>
    <message>
        <source>failed on %1</source>
        <extracomment>%1: a GPU&apos;s name</extracomment>
        <translation>%1 で失敗</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>The test found a problem</source>
        <translation>テストで問題が見つかりました</translation>
    </message>
    <message>
        <source>Gearcheck could not tell whether it works</source>
        <translation>動くかどうか判断できませんでした</translation>
    </message>
    <message>
        <source>There was nothing to test</source>
        <translation>テストするものがありませんでした</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be read.</source>
        <translation>%1 の設定を読み取れません。</translation>
    </message>
    <message>
        <source>Correct line %1 there.</source>
        <translation>そのファイルの %1 行目を直してください。</translation>
    </message>
    <message>
        <source>Check that you may read the file.</source>
        <translation>そのファイルを読み取る権限があるか確認してください。</translation>
    </message>
    <message>
        <source>Correct it. In a password, write / as %2F, ? as %3F and # as %23.</source>
        <extracomment>%2F, %3F and %23 are not placeholders. Keep them</extracomment>
        <translation>修正してください。パスワードの中では、/ は %2F、? は %3F、# は %23 と書きます。</translation>
    </message>
    <message>
        <source>The package source %1 needs the variable %2, which is not set.</source>
        <translation>パッケージの入手先 %1 には環境変数 %2 が必要ですが、設定されていません。</translation>
    </message>
    <message>
        <source>Set it, and start Gearcheck from there.</source>
        <translation>この環境変数を設定し、そこから Gearcheck を起動してください。</translation>
    </message>
    <message>
        <source>Give it as host:port, without a user name or password.</source>
        <translation>ユーザー名やパスワードは付けず、host:port の形で指定してください。</translation>
    </message>
    <message>
        <source>%1, its files</source>
        <translation>%1 (ファイルの置き場所)</translation>
    </message>
    <message>
        <source>reached directly</source>
        <translation>直接接続できました</translation>
    </message>
    <message>
        <source>reached through %1</source>
        <translation>%1 経由で接続できました</translation>
    </message>
    <message>
        <source>Gearcheck reaches %1, but %2, which it installs with, does not.</source>
        <extracomment>%1: a URL; %2: a program, such as uv</extracomment>
        <translation>Gearcheck は %1 に接続できますが、インストールに使う %2 は接続できません。</translation>
    </message>
    <message>
        <source>Ask whether a firewall or a scanner blocks that program.</source>
        <translation>ファイアウォールやウイルス対策ソフトがそのプログラムをブロックしていないか、問い合わせてください。</translation>
    </message>
    <message>
        <source>An install needs these hosts: %1.</source>
        <translation>インストールには次のホストへの接続が必要です: %1</translation>
    </message>
    <message>
        <source>An index may keep its files on another host, which shows once the index answers; test again then.</source>
        <translation>インデックスはファイルを別のホストに置いていることがあります。そのホストはインデックスが応答するとわかるので、そのときにもう一度テストしてください。</translation>
    </message>
    <message>
        <source>Testing the connection</source>
        <translation>接続をテストしています</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own index</source>
        <translation>PyTorch 専用のインデックス</translation>
    </message>
    <message>
        <source>A program that comes with Gearcheck did not start.</source>
        <translation>Gearcheck に付属のプログラムが起動しませんでした。</translation>
    </message>
    <message>
        <source>A virus scanner may have removed it. Reinstall Gearcheck.</source>
        <translation>ウイルス対策ソフトが削除した可能性があります。Gearcheck を再インストールしてください。</translation>
    </message>
    <message>
        <source>The disk ran out of space.</source>
        <translation>ディスクの空きがなくなりました。</translation>
    </message>
    <message>
        <source>The path %1 is too long for Windows.</source>
        <translation>パス %1 は Windows には長すぎます。</translation>
    </message>
    <message>
        <source>Choose a folder with a shorter path.</source>
        <translation>パスがもっと短いフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 has no wheel for this Python and system.</source>
        <translation>%1 には、この Python とシステム用の wheel がありません。</translation>
    </message>
    <message>
        <source>Try an older Python, or let it be built from source, which runs its code and may need a compiler.</source>
        <translation>古い Python を試すか、ソースからのビルドを許可してください。ビルドではパッケージのコードが実行され、コンパイラが必要になることもあります。</translation>
    </message>
    <message>
        <source>A package could not be built from source.</source>
        <translation>ソースからビルドできないパッケージがありました。</translation>
    </message>
    <message>
        <source>The package sources have no set of packages that fits this request.</source>
        <translation>パッケージの入手先に、この指定に合うパッケージの組み合わせがありません。</translation>
    </message>
    <message>
        <source>The details name the package. Try a new environment, another version or another mirror.</source>
        <translation>該当するパッケージは詳細に表示されています。新しい環境、別のバージョン、または別のミラーをお試しください。</translation>
    </message>
    <message>
        <source>%1 is damaged and cannot be unpacked.</source>
        <translation>%1 は壊れているため、展開できません。</translation>
    </message>
    <message>
        <source>Gearcheck discarded it. Try again; if it happens again, the source has a damaged copy.</source>
        <translation>このファイルは破棄しました。もう一度お試しください。繰り返す場合は、入手先のファイルが壊れています。</translation>
    </message>
    <message>
        <source>A running program is using files in %1</source>
        <translation>実行中のプログラムが %1 のファイルを使用中です</translation>
    </message>
    <message>
        <source>Close the Python programs and notebooks that use it, then try again.</source>
        <translation>これを使っている Python プログラムやノートブックを閉じて、もう一度お試しください。</translation>
    </message>
    <message>
        <source>pip, uv or conda is changing %1</source>
        <translation>pip、uv、conda のいずれかが %1 を変更中です</translation>
    </message>
    <message>
        <source>Wait for it to finish, then try again.</source>
        <translation>終わるのを待って、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Another Gearcheck is changing %1</source>
        <translation>別の Gearcheck が %1 を変更中です</translation>
    </message>
    <message>
        <source>%1 is a link to %2, and Gearcheck changes nothing outside the environment.</source>
        <extracomment>%1, %2: paths</extracomment>
        <translation>%1 は %2 へのリンクです。Gearcheck は環境の外にあるものを変更しません。</translation>
    </message>
    <message>
        <source>Remove the link or put a copy of the folder in its place, or choose a new environment.</source>
        <translation>リンクを削除するか、フォルダーのコピーに置き換えてください。または、新しい環境を選んでください。</translation>
    </message>
    <message>
        <source>Gearcheck cannot put %1 back, so it has left it as it is.</source>
        <translation>%1 を元に戻せないため、そのままにしてあります。</translation>
    </message>
    <message>
        <source>Links or files now stand where it had folders. Put those folders back first.</source>
        <translation>フォルダーがあった場所に、今はリンクやファイルがあります。先にそれらのフォルダーを元に戻してください。</translation>
    </message>
    <message>
        <source>Files that it saved in %1 are gone or changed. Restore that folder, or install the versions that you want.</source>
        <translation>%1 に保存したファイルが、なくなっているか変更されています。そのフォルダーを復元するか、必要なバージョンをインストールしてください。</translation>
    </message>
    <message>
        <source>It has moved away from the disk that holds %1. Move it back first.</source>
        <translation>この環境は、%1 があるディスクから移動されています。先に元の場所へ戻してください。</translation>
    </message>
    <message>
        <source>Gearcheck could not yet put everything back in %1</source>
        <translation>%1 は、まだすべてを元に戻せていません</translation>
    </message>
    <message>
        <source>The environment may not work until then. Its old files are kept in %1. Clear what the details name, and start Gearcheck again.</source>
        <translation>それまで、この環境は動かない可能性があります。以前のファイルは %1 に保管されています。詳細に示された問題を解消して、Gearcheck を起動し直してください。</translation>
    </message>
    <message>
        <source>A change of %1 was cut off, and something else has changed it since.</source>
        <translation>%1 の変更が途中で止まり、そのあと別の何かが変更を加えました。</translation>
    </message>
    <message>
        <source>Undo that change; Gearcheck first says what would be lost.</source>
        <translation>途中で止まった変更を元に戻してください。失われるものは Gearcheck が先にお知らせします。</translation>
    </message>
    <message>
        <source>Putting everything back</source>
        <translation>すべて元に戻しています</translation>
    </message>
    <message>
        <source>There is no change of %1 to undo.</source>
        <translation>%1 には元に戻せる変更がありません。</translation>
    </message>
    <message>
        <source>Remove the environment %1, which Gearcheck made?</source>
        <translation>Gearcheck が作った環境 %1 を削除しますか?</translation>
    </message>
    <message>
        <source>Put %1 back as it was before its last change?</source>
        <translation>%1 を最後の変更の前の状態に戻しますか?</translation>
    </message>
    <message>
        <source>That change, on %1, installed %2.</source>
        <extracomment>%1: a date and time; %2: what was installed</extracomment>
        <translation>その変更 (%1) では %2 をインストールしました。</translation>
    </message>
    <message>
        <source>These go: %1.</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>削除されるもの: %1。</translation>
    </message>
    <message>
        <source>These come back: %1.</source>
        <translation>元に戻るもの: %1。</translation>
    </message>
    <message>
        <source>Something else has installed these since, and they would be lost: %1.</source>
        <translation>次のものはそのあと別の方法でインストールされたもので、失われます: %1。</translation>
    </message>
    <message>
        <source>These files have been changed since, and those changes would be lost: %1.</source>
        <translation>次のファイルはそのあと変更されており、その変更は失われます: %1。</translation>
    </message>
    <message>
        <source>Something else has installed these since. They stay, but may stop working: %1.</source>
        <translation>次のものはそのあと別の方法でインストールされたものです。残りますが、動かなくなることがあります: %1。</translation>
    </message>
    <message>
        <source>Files that you saved there yourself are kept.</source>
        <translation>ご自身で保存したファイルは残ります。</translation>
    </message>
    <message>
        <source>Start the undo again.</source>
        <translation>元に戻す操作をやり直してください。</translation>
    </message>
    <message>
        <source>Gearcheck could not reach %1</source>
        <translation>%1 に接続できませんでした</translation>
    </message>
    <message>
        <source>Something went wrong that Gearcheck does not recognise.</source>
        <translation>Gearcheck では原因のわからない問題が起きました。</translation>
    </message>
    <message>
        <source>Try again. If it happens again, send the details to Gearcheck&apos;s maintainers.</source>
        <translation>もう一度お試しください。繰り返す場合は、詳細を Gearcheck の開発者に送ってください。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <extracomment>%1, %2: sizes</extracomment>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2, %3/s, about %4 left</source>
        <extracomment>%1, %2, %3: sizes; %4: a duration</extracomment>
        <translation>%1 / %2、%3/秒、残り約 %4</translation>
    </message>
    <message>
        <source>Explorer shows your Linux files at %1.</source>
        <translation>Linux のファイルは、エクスプローラーの %1 で見られます。</translation>
    </message>
    <message>
        <source>This Linux does not mount Windows&apos; drives.</source>
        <translation>この Linux は Windows のドライブをマウントしていません。</translation>
    </message>
    <message>
        <source>In Linux, your drive C: is %1; files in your Linux home are faster.</source>
        <translation>Linux では C: ドライブは %1 です。Linux のホームにあるファイルのほうが速く扱えます。</translation>
    </message>
    <message>
        <source>This copy of Gearcheck lacks its Linux tools.</source>
        <translation>この Gearcheck には Linux 用のツールが入っていません。</translation>
    </message>
    <message>
        <source>Reinstall Gearcheck.</source>
        <translation>Gearcheck を再インストールしてください。</translation>
    </message>
    <message>
        <source>Copying Gearcheck&apos;s tools into %1</source>
        <translation>Gearcheck のツールを %1 にコピーしています</translation>
    </message>
    <message>
        <source>Starting %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 を起動しています</translation>
    </message>
    <message>
        <source>WSL has no Linux named “%1”.</source>
        <translation>WSL に「%1」という Linux はありません。</translation>
    </message>
    <message>
        <source>This Windows may run WSL2</source>
        <translation>この Windows で WSL2 を使える</translation>
    </message>
    <message>
        <source>Virtualization is on</source>
        <translation>仮想化が有効</translation>
    </message>
    <message>
        <source>WSL is turned on and up to date</source>
        <translation>WSL が有効で最新</translation>
    </message>
    <message>
        <source>%1 is added</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 を追加済み</translation>
    </message>
    <message>
        <source>You have an account there</source>
        <translation>Linux のアカウントを作成済み</translation>
    </message>
    <message>
        <source>Turn on WSL</source>
        <translation>WSL を有効にする</translation>
    </message>
    <message>
        <source>Update WSL</source>
        <translation>WSL を更新</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>A button. %1: a WSL distribution</extracomment>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Open %1</source>
        <extracomment>A button. %1: a WSL distribution</extracomment>
        <translation>%1 を開く</translation>
    </message>
    <message>
        <source>Install this package even if it does not fit.</source>
        <translation>適合しなくてもこのパッケージをインストールします。</translation>
    </message>
    <message>
        <source>Give its name without a version.</source>
        <translation>バージョンを付けずに名前を指定してください。</translation>
    </message>
    <message>
        <source>Nothing was installed. Gearcheck is looking for other releases.</source>
        <translation>何もインストールしていません。Gearcheck は別のリリースを探しています。</translation>
    </message>
    <message>
        <source>To install it all the same, add --accept %1.</source>
        <translation>それでもインストールするには --accept %1 を追加してください。</translation>
    </message>
    <message>
        <source>Checking the unpacked files</source>
        <translation>展開したファイルを確認しています</translation>
    </message>
    <message>
        <source>Something that it needs is made for Linux only. Set it up in WSL2.</source>
        <translation>必要なものの一部が Linux 専用です。WSL2 でセットアップしてください。</translation>
    </message>
    <message>
        <source>No releases of %1 and %2 that run here fit together.</source>
        <extracomment>%1: one or more packages; %2: another package</extracomment>
        <translation>ここで動作する %1 と %2 のリリースに、組み合わせられるものはありません。</translation>
    </message>
    <message>
        <source>Leave out the versions, or give each its own environment.</source>
        <translation>バージョン指定を外すか、それぞれに専用の環境を用意してください。</translation>
    </message>
    <message>
        <source>One of the frameworks could also run on the CPU.</source>
        <translation>フレームワークの一つを CPU で実行する方法もあります。</translation>
    </message>
    <message>
        <source>No other release fits.</source>
        <translation>適合するリリースは他にありません。</translation>
    </message>
    <message>
        <source>a short computation</source>
        <translation>短い計算</translation>
    </message>
    <message>
        <source>Trying Python %1</source>
        <translation>Python %1 を試しています</translation>
    </message>
    <message>
        <source>Take this third party&apos;s wheels in place of a build.</source>
        <translation>ビルドする代わりに、このサードパーティの wheel を使います。</translation>
    </message>
    <message>
        <source>“%1” is not a builder that Gearcheck knows.</source>
        <translation>「%1」は Gearcheck が知っている wheel の提供元ではありません。</translation>
    </message>
    <message>
        <source>For that, add --allow-source %1, or --trust-project.</source>
        <translation>そのためには --allow-source %1 か --trust-project を付けてください。</translation>
    </message>
    <message>
        <source>%1, a third party, should have ready wheels of %2. If you trust it, add --allow-builder %3.</source>
        <extracomment>%1: a builder of wheels; %2: packages; %3: the builder&apos;s name on the command line</extracomment>
        <translation>サードパーティの %1 に、%2 のビルド済み wheel があるはずです。信頼できる場合は --allow-builder %3 を付けてください。</translation>
    </message>
    <message>
        <source>Add --nvcc, and Gearcheck supplies the compiler.</source>
        <translation>--nvcc を付けると、Gearcheck がコンパイラを用意します。</translation>
    </message>
    <message>
        <source>Afterwards run the same command again. For WSL2, put wsl setup in place of install.</source>
        <translation>そのあと、同じコマンドをもう一度実行してください。WSL2 の場合は、install を wsl setup に置き換えてください。</translation>
    </message>
    <message>
        <source>A mirror of the pages that have compiled packages&apos; wheels.</source>
        <translation>コンパイル済みパッケージの wheel があるページのミラーです。</translation>
    </message>
    <message>
        <source>the packages from folders and URLs</source>
        <translation>フォルダーや URL のパッケージ</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>%1 をビルドしています</translation>
    </message>
    <message>
        <source>Building %1, %2 min so far</source>
        <translation>%1 をビルドしています (%2 分経過)</translation>
    </message>
    <message>
        <source>The build&apos;s log is %1</source>
        <translation>ビルドのログの場所: %1</translation>
    </message>
    <message>
        <source>%1 could not be built.</source>
        <translation>%1 をビルドできませんでした。</translation>
    </message>
    <message>
        <source>The details have the first errors. Another release of it may build.</source>
        <translation>最初のエラーは詳細にあります。別のリリースならビルドできるかもしれません。</translation>
    </message>
    <message>
        <source>Working out the compiler</source>
        <translation>必要なコンパイラを調べています</translation>
    </message>
    <message>
        <source>Unpacking the compiler</source>
        <translation>コンパイラを展開しています</translation>
    </message>
    <message>
        <source>Gearcheck found no wheel of %1 for this set, and no source that it can build.</source>
        <translation>Gearcheck は、このセット用の %1 の wheel も、ビルドできるソースも見つけられませんでした。</translation>
    </message>
    <message>
        <source>Leave out the versions, or follow its makers&apos; instructions.</source>
        <translation>バージョンの指定を外すか、開発元の手順に従ってください。</translation>
    </message>
    <message>
        <source>Reading the source of %1</source>
        <translation>%1 のソースを読み込んでいます</translation>
    </message>
    <message>
        <source>Pure Python, which needs no compiler: %1.</source>
        <translation>Python だけで書かれ、コンパイラが要らないもの: %1。</translation>
    </message>
    <message>
        <source>With code that has to be compiled: %1.</source>
        <translation>コンパイルが必要なコードを含むもの: %1。</translation>
    </message>
    <message>
        <source>Gearcheck can build from source, which runs the authors&apos; code.</source>
        <translation>Gearcheck はソースからビルドできます。その際、作者のコードが実行されます。</translation>
    </message>
    <message>
        <source>These have no wheel for this Python and system: %1.</source>
        <translation>次のものには、この Python とシステム用の wheel がありません: %1。</translation>
    </message>
    <message>
        <source>What was built also needs %1, which the list does not have.</source>
        <translation>ビルドしたものには %1 も必要ですが、リストに含まれていません。</translation>
    </message>
    <message>
        <source>Add that to your packages.</source>
        <translation>それをパッケージに追加してください。</translation>
    </message>
    <message>
        <source>To build %1 for the GPU, set %2 to: %3</source>
        <extracomment>%1: a package; %2: an environment variable</extracomment>
        <translation>%1 を GPU 向けにビルドするには、%2 を次の値に設定してください: %3</translation>
    </message>
    <message>
        <source>Set up a project: a folder, zip, git URL or list of packages.</source>
        <translation>プロジェクト（フォルダー、zip、git URL、パッケージのリスト）をセットアップします。</translation>
    </message>
    <message>
        <source>Where a zip is unpacked or a git URL is cloned.</source>
        <translation>zip の展開先、または git URL のクローン先です。</translation>
    </message>
    <message>
        <source>Add one of its optional groups. Repeat it for several.</source>
        <translation>プロジェクトのオプショングループを 1 つ追加します。複数の場合は繰り返し指定します。</translation>
    </message>
    <message>
        <source>Use its package sources, and build, install and import its code.</source>
        <translation>プロジェクトのパッケージの入手先を使い、コードをビルド、インストール、インポートします。</translation>
    </message>
    <message>
        <source>Take packages as they were on a date. “project” and “today” are dates too.</source>
        <translation>指定した日付、「project」、または「today」の時点のパッケージを使います。</translation>
    </message>
    <message>
        <source>--extra and --project-dir are for a project.</source>
        <translation>--extra と --project-dir はプロジェクト用です。</translation>
    </message>
    <message>
        <source>Add --project. For another package, use --with.</source>
        <translation>--project を付けてください。ほかのパッケージを追加するには --with を使います。</translation>
    </message>
    <message>
        <source>Give one such as 2021-07-31, “today”, or “project” together with --project.</source>
        <translation>2021-07-31 のような日付か「today」、または --project と一緒に「project」を指定してください。</translation>
    </message>
    <message>
        <source>To use it:</source>
        <translation>使うには:</translation>
    </message>
    <message>
        <source>To start it:</source>
        <translation>起動するには:</translation>
    </message>
    <message>
        <source>First take the same packages out of [dependencies], where torch is called pytorch.</source>
        <translation>先に同じパッケージを [dependencies] から削除してください。そこでは torch は pytorch という名前です。</translation>
    </message>
    <message>
        <source>A tool manages “%1” and would undo a change. Put these lines in the project&apos;s %2, then sync.</source>
        <extracomment>%1: an environment&apos;s name; %2: a file</extracomment>
        <translation>「%1」はツールが管理しているため、変更しても元に戻されます。これらの行をプロジェクトの %2 に書いてから、同期してください。</translation>
    </message>
    <message>
        <source>Reading the project&apos;s code</source>
        <translation>プロジェクトのコードを読み込んでいます</translation>
    </message>
    <message>
        <source>%1 holds something other than this project.</source>
        <translation>%1 には、このプロジェクト以外のものが入っています。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for it.</source>
        <translation>新しいフォルダーか空のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>“%1” is not the URL of a repository.</source>
        <translation>「%1」はリポジトリの URL ではありません。</translation>
    </message>
    <message>
        <source>%1 would write outside its own folder.</source>
        <translation>%1 は自身のフォルダーの外に書き込もうとします。</translation>
    </message>
    <message>
        <source>%1 is protected by a password.</source>
        <translation>%1 はパスワードで保護されています。</translation>
    </message>
    <message>
        <source>%1 holds more than 200,000 files.</source>
        <translation>%1 には 200,000 個を超えるファイルがあります。</translation>
    </message>
    <message>
        <source>%1 holds more than 8 GB.</source>
        <translation>%1 の中身は 8 GB を超えています。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a zip.</source>
        <translation>%1 は壊れているか、zip ではありません。</translation>
    </message>
    <message>
        <source>Download it again, or if you trust it, unpack it yourself and choose the folder.</source>
        <translation>もう一度ダウンロードするか、信頼できる場合はご自身で展開してそのフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>%1 を展開しています</translation>
    </message>
    <message>
        <source>Only a zip or a git URL needs a folder to go to.</source>
        <translation>保存先のフォルダーが必要なのは、zip か git URL の場合だけです。</translation>
    </message>
    <message>
        <source>Leave out --project-dir.</source>
        <translation>--project-dir を外してください。</translation>
    </message>
    <message>
        <source>%1: its own modules</source>
        <extracomment>%1: the project</extracomment>
        <translation>%1: 自身のモジュール</translation>
    </message>
    <message>
        <source>%1: the packages that it imports</source>
        <translation>%1: インポートするパッケージ</translation>
    </message>
    <message>
        <source>%1 of %2 can be imported</source>
        <extracomment>%1, %2: counts of modules</extracomment>
        <translation>%2 個中 %1 個をインポート可能</translation>
    </message>
    <message>
        <source>%1; waiting for a GPU: %2</source>
        <extracomment>%1: “3 of 5 can be imported”; %2: a count of modules</extracomment>
        <translation>%1、%2 個は GPU が必要</translation>
    </message>
    <message>
        <source>%1 does not start yet</source>
        <extracomment>%1: the project</extracomment>
        <translation>%1 はまだ起動しません</translation>
    </message>
    <message>
        <source>The imports of %1 work</source>
        <extracomment>%1: the project</extracomment>
        <translation>%1 のインポートは正常です</translation>
    </message>
    <message>
        <source>Getting git</source>
        <translation>git を取得しています</translation>
    </message>
    <message>
        <source>git could not get %1</source>
        <translation>git は %1 を取得できませんでした</translation>
    </message>
    <message>
        <source>Check the URL and your connection. A private repository needs a git that is signed in; or download its zip, and give Gearcheck that.</source>
        <translation>URL と接続を確認してください。非公開のリポジトリには、サインイン済みの git が必要です。zip をダウンロードして Gearcheck に渡すこともできます。</translation>
    </message>
    <message>
        <source>Getting %1</source>
        <translation>%1 を取得しています</translation>
    </message>
    <message>
        <source>The repository has no branch, tag or commit “%1”.</source>
        <translation>リポジトリに「%1」というブランチ、タグ、コミットはありません。</translation>
    </message>
    <message>
        <source>To fix it with a review and undo: %1</source>
        <translation>内容を確認でき、元に戻せる方法で修復するには: %1</translation>
    </message>
    <message>
        <source>Also meet this requirement. Repeat it for several.</source>
        <translation>この要件も満たすようにします。複数あるときは繰り返します。</translation>
    </message>
    <message>
        <source>The folder of a venv, a conda environment or an application.</source>
        <translation>venv、conda 環境、またはアプリケーションのフォルダーです。</translation>
    </message>
    <message>
        <source>Ask for the CPU-only builds.</source>
        <translation>CPU 専用ビルドを選びます。</translation>
    </message>
    <message>
        <source>On Windows, use an older release instead of WSL2.</source>
        <translation>Windows で、WSL2 の代わりに古いリリースを使います。</translation>
    </message>
    <message>
        <source>Use only builds on PyPI or its mirror.</source>
        <translation>PyPI またはそのミラーにあるビルドだけを使います。</translation>
    </message>
    <message>
        <source>Keep this one framework on the CPU.</source>
        <translation>このフレームワークだけ CPU で動かします。</translation>
    </message>
    <message>
        <source>Describe a GPU: its name, sm_NN or none. Repeat it for several.</source>
        <translation>GPU を指定します (名前、sm_NN、none のいずれか)。複数あるときは繰り返します。</translation>
    </message>
    <message>
        <source>A mirror of PyPI.</source>
        <translation>PyPI のミラーです。</translation>
    </message>
    <message>
        <source>The URL of a mirror of the framework&apos;s own index, without a last part such as cu126.</source>
        <translation>フレームワーク専用インデックスのミラーの URL です (末尾の cu126 などは除きます)。</translation>
    </message>
    <message>
        <source>%1 is not a valid catalog.</source>
        <translation>%1 は正しいカタログではありません。</translation>
    </message>
    <message>
        <source>%1 in “%2” cannot use your GPU</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation>「%2」の %1 は GPU を使えません</translation>
    </message>
    <message>
        <source>Copy the error&apos;s text from the terminal. Gearcheck cannot read screenshots or archives.</source>
        <translation>ターミナルからエラーの文字をコピーしてください。Gearcheck はスクリーンショットや圧縮ファイルを読めません。</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Your GPU went from %1 to %2.</source>
        <translation>GPU が %1 から %2 に変わりました。</translation>
    </message>
    <message>
        <source>Your GPU cannot be used now.</source>
        <translation>今は GPU を使えません。</translation>
    </message>
    <message>
        <source>The GPU failed its test.</source>
        <translation>GPU がテストに合格しませんでした。</translation>
    </message>
    <message>
        <source>The GPU has slowed.</source>
        <translation>GPU が遅くなりました。</translation>
    </message>
    <message numerus="yes">
        <source>Your %n environments still pass.</source>
        <translation>
            <numerusform>環境 (%n 個) は今回も合格です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The GPU computes correctly.</source>
        <translation>GPU は正しく計算できています。</translation>
    </message>
    <message numerus="yes">
        <source>%n environments were not tested.</source>
        <translation>
            <numerusform>%n 個の環境はテストしていません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gearcheck does not know a GPU named “%1”.</source>
        <translation>「%1」という GPU は Gearcheck に登録されていません。</translation>
    </message>
    <message>
        <source>Give a name such as “RTX 3060”, or the GPU&apos;s compute capability, such as sm_86.</source>
        <translation>「RTX 3060」のような名前か、sm_86 のような GPU の Compute Capability を指定してください。</translation>
    </message>
    <message>
        <source>%1 for the CPU</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation>CPU 用の %1</translation>
    </message>
    <message>
        <source>No install would fix anything in “%1”.</source>
        <translation>「%1」には、インストールで直せるものはありません。</translation>
    </message>
    <message>
        <source>This is the smallest change that fixes “%1”.</source>
        <translation>これが「%1」を直すための最小限の変更です。</translation>
    </message>
    <message>
        <source>“%1” cannot be fixed where it is, so it stays as it is and a repaired copy is made.</source>
        <translation>「%1」はその場では直せないため、そのまま残して、修復したコピーを作ります。</translation>
    </message>
    <message>
        <source>no code for this GPU</source>
        <translation>この GPU 用のコードなし</translation>
    </message>
    <message>
        <source>older than this GPU</source>
        <translation>この GPU より古い</translation>
    </message>
    <message>
        <source>no GPU to use</source>
        <translation>使える GPU なし</translation>
    </message>
    <message>
        <source>To the GPU</source>
        <translation>GPU へ</translation>
    </message>
    <message>
        <source>From the GPU</source>
        <translation>GPU から</translation>
    </message>
    <message>
        <source>This GPU</source>
        <translation>この GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>skipped: no GPU to run it on</source>
        <translation>スキップ: 実行する GPU がありません</translation>
    </message>
    <message>
        <source>correct on the CPU</source>
        <translation>CPU で正常</translation>
    </message>
    <message>
        <source>failed on the CPU</source>
        <translation>CPU で失敗</translation>
    </message>
    <message>
        <source>Your GPU works with %1</source>
        <extracomment>%1: a list of frameworks</extracomment>
        <translation>GPU を %1 で使えます</translation>
    </message>
    <message numerus="yes">
        <source>%1 work, on the CPU</source>
        <extracomment>%1: one or more frameworks</extracomment>
        <translation>
            <numerusform>%1 は CPU で動きます</numerusform>
        </translation>
    </message>
    <message>
        <source>Your GPU computes correctly</source>
        <translation>GPU は正しく計算できています</translation>
    </message>
    <message>
        <source>“%1” is not the URL of a mirror.</source>
        <translation>「%1」はミラーの URL ではありません。</translation>
    </message>
    <message>
        <source>Give the whole URL, beginning with https://</source>
        <translation>https:// から始まる URL 全体を指定してください</translation>
    </message>
    <message>
        <source>That is not the URL of a proxy.</source>
        <translation>これはプロキシの URL ではありません。</translation>
    </message>
    <message>
        <source>Check your internet connection and try again. On a company network, ask whether this URL is blocked and whether there is a mirror.</source>
        <translation>インターネット接続を確認して、もう一度お試しください。会社のネットワークでは、この URL がブロックされていないか、ミラーがあるかを問い合わせてください。</translation>
    </message>
    <message>
        <source>The whole list:</source>
        <translation>すべての一覧:</translation>
    </message>
    <message>
        <source>There is no terminal on which to ask before this change.</source>
        <translation>ターミナルがないため、この変更の前に確認できません。</translation>
    </message>
    <message>
        <source>Add --yes to make it, or --dry-run to see what it would do.</source>
        <translation>実行するには --yes を、内容を確認するには --dry-run を付けてください。</translation>
    </message>
    <message>
        <source>That freed %1.</source>
        <extracomment>%1: a size</extracomment>
        <translation>%1 を解放しました。</translation>
    </message>
    <message>
        <source>Remove an environment that Gearcheck made. Your own files in it stay.</source>
        <translation>Gearcheck が作成した環境を削除します。中にあるご自身のファイルは残ります。</translation>
    </message>
    <message>
        <source>Way back</source>
        <translation>戻し方</translation>
    </message>
    <message>
        <source>This environment has no earlier states.</source>
        <translation>この環境には以前の状態がありません。</translation>
    </message>
    <message>
        <source>Earlier states</source>
        <translation>以前の状態</translation>
    </message>
    <message>
        <source>Go back to when an environment last passed its test. Works offline.</source>
        <translation>環境を、最後にテストに合格したときの状態に戻します。オフラインでも使えます。</translation>
    </message>
    <message>
        <source>List its earlier states, and change nothing.</source>
        <translation>以前の状態を一覧表示します。何も変更しません。</translation>
    </message>
    <message>
        <source>Go back to this restore point instead.</source>
        <translation>代わりにこの復元ポイントに戻します。</translation>
    </message>
    <message>
        <source>Take back Gearcheck&apos;s last change of an environment; run again, the one before. Works offline.</source>
        <translation>Gearcheck が環境に加えた最後の変更を元に戻します。再実行すると、その前の変更を戻します。オフラインでも使えます。</translation>
    </message>
    <message>
        <source>Clearing it frees %1; your environments share the rest.</source>
        <extracomment>%1: a size; “it”: the cache</extracomment>
        <translation>消去すると %1 が空きます。残りは環境と共有しています。</translation>
    </message>
    <message>
        <source>This frees %1. Files that the cache or another environment shares stay on the disk.</source>
        <translation>%1 が空きます。キャッシュやほかの環境と共有しているファイルはディスクに残ります。</translation>
    </message>
    <message>
        <source>Its test then</source>
        <translation>当時のテスト</translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation>その後の変更</translation>
    </message>
    <message>
        <source>No package has changed</source>
        <translation>変更されたパッケージはありません</translation>
    </message>
    <message>
        <source>Gearcheck made the environment</source>
        <translation>Gearcheck が環境を作成しました</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>None passed</source>
        <translation>合格なし</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3</source>
        <extracomment>%1 is a package, %2 its version in an earlier state, %3 its version now.</extracomment>
        <translation>%1 が %2 から %3 になりました</translation>
    </message>
    <message>
        <source>%1 %3 was added</source>
        <translation>%1 %3 が追加されました</translation>
    </message>
    <message>
        <source>%1 %2 was removed</source>
        <translation>%1 %2 が削除されました</translation>
    </message>
    <message>
        <source>%1 %2 has changed files</source>
        <translation>%1 %2 のファイルが変更されています</translation>
    </message>
    <message>
        <source>%1 has no restore point.</source>
        <translation>%1 には復元ポイントがありません。</translation>
    </message>
    <message>
        <source>Gearcheck saves one each time the environment passes its test.</source>
        <translation>Gearcheck は、環境がテストに合格するたびに復元ポイントを保存します。</translation>
    </message>
    <message>
        <source>%1 has no restore point “%2”.</source>
        <translation>%1 に復元ポイント「%2」はありません。</translation>
    </message>
    <message>
        <source>To see them, run: gearcheck-cli restore --list</source>
        <translation>一覧を見るには次を実行してください: gearcheck-cli restore --list</translation>
    </message>
    <message>
        <source>Put %1 back as it was on %2, when it passed its test?</source>
        <extracomment>%1 is an environment&apos;s folder, %2 a date and time.</extracomment>
        <translation>%1 を、テストに合格した %2 の状態に戻しますか？</translation>
    </message>
    <message>
        <source>Its packages are already as they were then.</source>
        <translation>パッケージはすでに当時と同じ状態です。</translation>
    </message>
    <message>
        <source>These changes are taken back: %1.</source>
        <translation>次の変更を取り消します: %1。</translation>
    </message>
    <message>
        <source>You have changed %1. Your versions are copied to %2.</source>
        <extracomment>%1 lists files, %2 is a folder.</extracomment>
        <translation>%1 はご自身で変更されています。変更後のファイルは %2 にコピーします。</translation>
    </message>
    <message>
        <source>This needs no network, and can be undone.</source>
        <translation>ネットワークは不要で、後から取り消せます。</translation>
    </message>
    <message>
        <source>the packages of %1</source>
        <extracomment>Completes &quot;That change … installed %2&quot;. %1 is a date and time.</extracomment>
        <translation>%1 時点のパッケージ</translation>
    </message>
    <message>
        <source>Review the change again.</source>
        <translation>変更内容をもう一度確認してください。</translation>
    </message>
    <message>
        <source>Gearcheck cannot go back to that state, and has changed nothing.</source>
        <translation>Gearcheck はその状態に戻せません。何も変更していません。</translation>
    </message>
    <message>
        <source>Files that it saved in %1 are gone or changed. Choose another state, or install the versions that you want.</source>
        <translation>%1 に保存したファイルがなくなったか、変更されています。別の状態を選ぶか、必要なバージョンをインストールしてください。</translation>
    </message>
    <message>
        <source>Saving a restore point</source>
        <translation>復元ポイントを保存しています</translation>
    </message>
    <message>
        <source>It is back as it was. A test will prove it.</source>
        <translation>以前の状態に戻りました。テストで確認できます。</translation>
    </message>
    <message>
        <source>%1 is ready to start. Your GPU works with %2</source>
        <extracomment>%1: the project, %2: a list of frameworks</extracomment>
        <translation>%1 を起動できます。GPU は %2 で動作します</translation>
    </message>
    <message>
        <source>PyPI or its mirror</source>
        <translation>PyPI またはそのミラー</translation>
    </message>
    <message>
        <source>Gearcheck can undo only the changes that it made itself.</source>
        <translation>Gearcheck が元に戻せるのは、Gearcheck 自身が加えた変更だけです。</translation>
    </message>
    <message>
        <source>Download the packages and Python into a folder, to install elsewhere.</source>
        <translation>ほかの場所でインストールできるよう、パッケージと Python をフォルダーにダウンロードします。</translation>
    </message>
    <message>
        <source>Show the download cache&apos;s size and folder; or clear, or move FOLDER.</source>
        <translation>ダウンロードキャッシュのサイズとフォルダーを表示します。clear、move FOLDER も使えます。</translation>
    </message>
    <message>
        <source>Show the catalog&apos;s date; or load FILE|URL, export, or verify FOLDER.</source>
        <translation>カタログの日付を表示します。load FILE|URL、export、verify FOLDER も使えます。</translation>
    </message>
    <message>
        <source>Detect the GPU, driver, toolkits and environments, and diagnose them.</source>
        <translation>GPU、ドライバー、ツールキット、環境を検出して診断します。</translation>
    </message>
    <message>
        <source>Test the connection to the package sources, and list their hosts.</source>
        <translation>パッケージの入手先への接続をテストし、そのホストを一覧表示します。</translation>
    </message>
    <message>
        <source>To use the GPU through WSL2: gearcheck-cli wsl setup, with the framework&apos;s name</source>
        <translation>WSL2 経由で GPU を使うには: gearcheck-cli wsl setup に続けてフレームワーク名を指定します</translation>
    </message>
    <message>
        <source>Compare Gearcheck&apos;s detection and kernels with nvidia-smi and the GPU&apos;s limits.</source>
        <translation>Gearcheck の検出結果とカーネルを、nvidia-smi や GPU の性能上限と比べます。</translation>
    </message>
    <message>
        <source>Install exactly what this lock file lists.</source>
        <translation>このロックファイルのとおりにインストールします。</translation>
    </message>
    <message>
        <source>Choose versions that run on this computer. Works offline.</source>
        <translation>このパソコンで動くバージョンを選びます。オフラインでも使えます。</translation>
    </message>
    <message>
        <source>Remove Gearcheck&apos;s pip constraints from an environment.</source>
        <translation>Gearcheck が設定した pip の制約を環境から取り除きます。</translation>
    </message>
    <message>
        <source>The WSL distribution to use, or the Ubuntu release to add.</source>
        <translation>使う WSL ディストリビューション、または追加する Ubuntu のリリースです。</translation>
    </message>
    <message>
        <source>Do not ask for confirmation.</source>
        <translation>確認を求めません。</translation>
    </message>
    <message>
        <source>Also write a lock file of the reviewed packages.</source>
        <translation>確認済みのロックファイルを、このファイルにも書き出します。</translation>
    </message>
    <message>
        <source>The kind of a new environment: venv or conda.</source>
        <translation>新しい環境の種類です (venv または conda)。</translation>
    </message>
    <message>
        <source>With --env: also check this compiled extension.</source>
        <translation>--env と一緒に使い、このコンパイル済み拡張機能もチェックします。</translation>
    </message>
    <message>
        <source>An extension is checked against one environment.</source>
        <translation>拡張機能は、1 つの環境と照らし合わせて判定します。</translation>
    </message>
    <message>
        <source>Let the environment&apos;s pip replace these versions later.</source>
        <translation>環境の pip が後からこれらのバージョンを置き換えられるようにします。</translation>
    </message>
    <message>
        <source>PyPI or its mirror has %1, which runs here. Add --ordinary-index to install that instead.</source>
        <translation>PyPI またはそのミラーに、ここで動く %1 があります。代わりにそちらをインストールするには --ordinary-index を付けてください。</translation>
    </message>
    <message>
        <source>There is no NVIDIA GPU to install for.</source>
        <translation>インストールの対象になる NVIDIA GPU がありません。</translation>
    </message>
    <message>
        <source>Add --cpu for the CPU-only build, or describe another machine with --gpu and --driver.</source>
        <translation>CPU 専用ビルドなら --cpu を付けてください。別のパソコン向けなら、--gpu と --driver で構成を指定してください。</translation>
    </message>
    <message>
        <source>This set uses the GPU only on Linux.</source>
        <translation>このセットが GPU を使えるのは Linux 上だけです。</translation>
    </message>
    <message>
        <source>Give an https:// URL, or a file.</source>
        <translation>https:// で始まる URL か、ファイルを指定してください。</translation>
    </message>
    <message>
        <source>That URL gives more than 4 MB, so it is no catalog.</source>
        <translation>その URL の内容は 4 MB を超えているため、カタログではありません。</translation>
    </message>
    <message>
        <source>Check the URL.</source>
        <translation>URL を確認してください。</translation>
    </message>
    <message>
        <source>Looking at the GPU, the toolkits and the environments</source>
        <translation>GPU、ツールキット、環境を調べています</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>GPU at %1</source>
        <extracomment>%1: a PCI address</extracomment>
        <translation>%1 の GPU</translation>
    </message>
    <message>
        <source>To the GPU in GB/s</source>
        <translation>GPU への転送 (GB/s)</translation>
    </message>
    <message>
        <source>From the GPU in GB/s</source>
        <translation>GPU からの転送 (GB/s)</translation>
    </message>
    <message>
        <source>Seconds per GPU</source>
        <translation>GPU 1 基あたりの秒数</translation>
    </message>
    <message>
        <source>Check your internet connection and the URL. A company network may need a proxy.</source>
        <translation>インターネット接続と URL を確認してください。会社のネットワークではプロキシが必要なことがあります。</translation>
    </message>
    <message>
        <source>A proxy or a Wi-Fi sign-in page is in the way. Open the URL in a browser to read what it says.</source>
        <translation>プロキシか Wi-Fi のサインインページに止められています。この URL をブラウザーで開いて、内容を確認してください。</translation>
    </message>
    <message>
        <source>Put them in the mirror&apos;s URL, as https://name:password@host/, or in your .netrc.</source>
        <translation>https://name:password@host/ のようにミラーの URL に含めるか、.netrc に書いてください。</translation>
    </message>
    <message>
        <source>On a company network, ask whether this URL is blocked and whether there is a mirror.</source>
        <translation>会社のネットワークでは、この URL がブロックされていないか、ミラーがあるかを問い合わせてください。</translation>
    </message>
    <message>
        <source>Check the URL, or use another mirror.</source>
        <translation>URL を確認するか、別のミラーを使ってください。</translation>
    </message>
    <message>
        <source>This set&apos;s %1 was built for older GPUs than the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>このセットの %1 は、%2 より古い GPU 向けのビルドです。</translation>
    </message>
    <message>
        <source>This set&apos;s %1 was built for newer GPUs than the %2.</source>
        <extracomment>%1: a framework; %2: a GPU&apos;s name</extracomment>
        <translation>このセットの %1 は、%2 より新しい GPU 向けのビルドです。</translation>
    </message>
    <message>
        <source>This set is for another operating system or CPU.</source>
        <translation>このセットは別の OS または CPU 向けです。</translation>
    </message>
    <message>
        <source>This set is for an NVIDIA GPU, and Gearcheck found none here.</source>
        <translation>このセットは NVIDIA GPU 向けですが、このパソコンには見つかりませんでした。</translation>
    </message>
    <message>
        <source>To install it all the same, describe the GPU with --gpu.</source>
        <translation>それでもインストールするには、--gpu で GPU を指定してください。</translation>
    </message>
    <message>
        <source>Give the URL of its main page, or its zip or folder.</source>
        <translation>メインページの URL か、zip またはフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Leave out this table if the file has no [project].</source>
        <translation>ファイルに [project] がない場合、このテーブルは省いてください。</translation>
    </message>
    <message>
        <source>This computer has no git, and the conda channel offers none.</source>
        <translation>このコンピューターには git がなく、conda チャネルでも提供されていません。</translation>
    </message>
    <message>
        <source>Install git, or download the project&apos;s zip and give Gearcheck that.</source>
        <translation>git をインストールするか、プロジェクトの zip をダウンロードして Gearcheck に渡してください。</translation>
    </message>
</context>
<context>
    <name>TextOutput</name>
    <message>
        <source>Next: %1</source>
        <translation>次にすること: %1</translation>
    </message>
    <message>
        <source>passed over: %1</source>
        <extracomment>%1: a file</extracomment>
        <translation>使われないもの: %1</translation>
    </message>
    <message>
        <source>What %1 loads</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1 が読み込むもの</translation>
    </message>
    <message>
        <source>No Python environment was found.</source>
        <translation>Python 環境は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Python environments</source>
        <translation>Python 環境</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>マシンコード</translation>
    </message>
    <message>
        <source>Only some kernels</source>
        <translation>一部のカーネルのみ</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>必要なもの</translation>
    </message>
    <message>
        <source>Needs later</source>
        <translation>あとで必要なもの</translation>
    </message>
    <message>
        <source>File version</source>
        <translation>ファイルバージョン</translation>
    </message>
    <message>
        <source>C++ ABI</source>
        <translation>C++ ABI</translation>
    </message>
    <message>
        <source>This file holds no GPU code.</source>
        <translation>このファイルに GPU コードは含まれていません。</translation>
    </message>
    <message>
        <source>This file holds GPU code. The numbers count its images.</source>
        <translation>このファイルには GPU コードが含まれています。数字はコードイメージの個数です。</translation>
    </message>
    <message>
        <source>No set runs here.</source>
        <translation>ここで動くセットはありません。</translation>
    </message>
    <message>
        <source>%1, on Python %2</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>%1 (Python %2)</translation>
    </message>
    <message>
        <source>Requirements: %1</source>
        <translation>要件: %1</translation>
    </message>
    <message>
        <source>From conda-forge: %1</source>
        <translation>conda-forge から: %1</translation>
    </message>
    <message>
        <source>%1 comes from %2</source>
        <extracomment>%1: a package; %2: a URL</extracomment>
        <translation>%1 は %2 から取得します</translation>
    </message>
    <message>
        <source>The project&apos;s lines</source>
        <translation>プロジェクトの各行</translation>
    </message>
    <message>
        <source>Add --trust-project to agree.</source>
        <translation>同意するには --trust-project を付けてください。</translation>
    </message>
    <message>
        <source>WSL2: %1</source>
        <extracomment>%1: a sentence on what that route takes</extracomment>
        <translation>WSL2: %1</translation>
    </message>
    <message>
        <source>In an environment of its own: %1</source>
        <translation>専用の環境に入れる場合: %1</translation>
    </message>
    <message>
        <source>With %1 you get %2.</source>
        <extracomment>%1: a command-line option; %2: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>%1 を付けると %2 になります。</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries that were really loaded</source>
        <translation>実際に読み込まれた NVIDIA のライブラリ</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>変わったこと</translation>
    </message>
    <message>
        <source>Newly possible</source>
        <translation>新しく使えるようになったもの</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>コマンド:</translation>
    </message>
    <message>
        <source>You still have to fix this yourself:</source>
        <translation>次の点はご自身で直す必要があります:</translation>
    </message>
    <message>
        <source>Download: %1. Disk space in all: about %2.</source>
        <translation>ダウンロード: %1。必要なディスク容量の合計: 約 %2。</translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <extracomment>%1: the first items of a list</extracomment>
        <translation>
            <numerusform>%1、ほか %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Unpacking</name>
    <message>
        <source>Unpacking the packages</source>
        <translation>パッケージを展開しています</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ActionDialog</name>
    <message>
        <source>Working out what would change</source>
        <translation>変更される内容を調べています</translation>
    </message>
    <message>
        <source>Leave it as it is</source>
        <translation>そのままにする</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>この状態に戻す</translation>
    </message>
    <message>
        <source>The whole list:</source>
        <translation>すべての一覧:</translation>
    </message>
    <message>
        <source>Undo, and lose those</source>
        <translation>破棄して元に戻す</translation>
    </message>
    <message>
        <source>Putting everything back</source>
        <translation>すべて元に戻しています</translation>
    </message>
    <message>
        <source>That did not finish</source>
        <translation>処理が完了しませんでした</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Banner</name>
    <message>
        <source>Show the evidence</source>
        <translation>根拠を表示</translation>
    </message>
    <message>
        <source>Hide the evidence</source>
        <translation>根拠を隠す</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>詳細をコピー</translation>
    </message>
    <message>
        <source>Open the log</source>
        <translation>ログを開く</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::CommandBox</name>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ComputerPage</name>
    <message>
        <source>None found. Gearcheck brings its own Python.</source>
        <translation>見つかりませんでした。Python は Gearcheck が用意します。</translation>
    </message>
    <message>
        <source>Set up a framework</source>
        <translation>フレームワークをセットアップ</translation>
    </message>
    <message>
        <source>Your Python environments</source>
        <translation>お使いの Python 環境</translation>
    </message>
    <message>
        <source>CUDA toolkits on this computer</source>
        <translation>このパソコンの CUDA ツールキット</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再チェック</translation>
    </message>
    <message>
        <source>Looking at this computer</source>
        <translation>このパソコンを調べています</translation>
    </message>
    <message>
        <source>This only reads. Nothing is changed.</source>
        <translation>読み取るだけで、何も変更しません。</translation>
    </message>
    <message>
        <source>Run the test</source>
        <translation>テストを実行</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Gearcheck could not check this computer</source>
        <translation>このパソコンをチェックできませんでした</translation>
    </message>
    <message>
        <source>One thing needs a look.</source>
        <translation>確認が必要な点が 1 つあります。</translation>
    </message>
    <message>
        <source>Gearcheck found nothing wrong. A test can prove it.</source>
        <translation>問題は見つかりませんでした。テストで実際に確かめられます。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>修復…</translation>
    </message>
    <message>
        <source>Copy report</source>
        <translation>レポートをコピー</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>レポートを保存…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>フォルダーを追加…</translation>
    </message>
    <message>
        <source>All files…</source>
        <translation>すべてのファイル…</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Several things need a look.</source>
        <translation>確認が必要な点がいくつかあります。</translation>
    </message>
    <message>
        <source>This page updates by itself.</source>
        <translation>このページは自動で更新されます。</translation>
    </message>
    <message>
        <source>What Gearcheck installs needs no toolkit.</source>
        <translation>Gearcheck がインストールするものに、ツールキットは要りません。</translation>
    </message>
    <message>
        <source>Choose an environment, or a folder that holds some</source>
        <translation>環境か、環境が入っているフォルダーを選択</translation>
    </message>
    <message>
        <source>Undo the last change…</source>
        <translation>最後の変更を元に戻す…</translation>
    </message>
    <message>
        <source>Test “%1”</source>
        <extracomment>A button. %1: an environment&apos;s name</extracomment>
        <translation>「%1」をテスト</translation>
    </message>
    <message>
        <source>Add packages…</source>
        <translation>パッケージを追加…</translation>
    </message>
    <message>
        <source>Earlier states…</source>
        <translation>以前の状態…</translation>
    </message>
    <message>
        <source>“%1” needs none of them</source>
        <extracomment>%1: an environment&apos;s name; “them”: the CUDA toolkits on this computer</extracomment>
        <translation>「%1」はどれも必要としません</translation>
    </message>
    <message>
        <source>“%1” loads libraries from %2</source>
        <translation>「%1」は %2 からライブラリを読み込みます</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ConnectionDialog</name>
    <message>
        <source>Connection test</source>
        <translation>接続テスト</translation>
    </message>
    <message>
        <source>Asking each package source</source>
        <translation>パッケージの各入手先に問い合わせています</translation>
    </message>
    <message>
        <source>Copy for IT</source>
        <translation>IT 部門向けにコピー</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Every source answers</source>
        <translation>すべての入手先が応答しました</translation>
    </message>
    <message>
        <source>Something is in the way</source>
        <translation>何かが接続を妨げています</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::DetailsDialog</name>
    <message>
        <source>Files on this computer</source>
        <translation>このパソコンのファイル</translation>
    </message>
    <message>
        <source>loads</source>
        <translation>読み込む</translation>
    </message>
    <message>
        <source>passes over</source>
        <translation>使わない</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <extracomment>%1: a framework; %2: an environment&apos;s name</extracomment>
        <translation>「%2」の %1</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>パソコン</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::EnvironmentGrid</name>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Your Python environments</source>
        <translation>お使いの Python 環境</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>インストール中…</translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation>判断できません</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>CPU 専用</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::EnvironmentsDialog</name>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Frameworks</source>
        <translation>フレームワーク</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Environments that Gearcheck made</source>
        <translation>Gearcheck が作成した環境</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Gearcheck has made no environment yet.</source>
        <translation>Gearcheck が作成した環境はまだありません。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Removing %1</source>
        <translation>%1 を削除しています</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ExplainPage</name>
    <message>
        <source>This error is from this computer</source>
        <translation>このパソコンで起きたエラーです</translation>
    </message>
    <message>
        <source>Copy as a reply</source>
        <translation>返信用にコピー</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解説する</translation>
    </message>
    <message>
        <source>%1 of pasted text</source>
        <translation>貼り付けたテキスト (%1)</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>ログを開く</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>エラーの解説</translation>
    </message>
    <message>
        <source>It is read on this computer, and sent nowhere.</source>
        <translation>このパソコンの中だけで読み取り、どこにも送信しません。</translation>
    </message>
    <message>
        <source>Paste all of it here, or drop a file. The output of nvidia-smi and pip list helps.</source>
        <translation>エラー全体をここに貼り付けるか、ファイルをドロップしてください。nvidia-smi と pip list の出力もあると役立ちます。</translation>
    </message>
    <message>
        <source>Set it up in WSL2…</source>
        <translation>WSL2 にセットアップ…</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>修復…</translation>
    </message>
    <message>
        <source>Set up afresh…</source>
        <translation>新しくセットアップ…</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::FrameworkChooser</name>
    <message>
        <source>I build CUDA extensions</source>
        <translation>CUDA 拡張機能をビルドする</translation>
    </message>
    <message>
        <source>Keep pip from replacing this set later</source>
        <translation>あとで pip がこのセットを置き換えないようにする</translation>
    </message>
    <message>
        <source>%1 release</source>
        <extracomment>%1: a framework</extracomment>
        <translation>%1 のリリース</translation>
    </message>
    <message>
        <source>The newest that runs</source>
        <translation>動作する最新版</translation>
    </message>
    <message>
        <source>More choices</source>
        <translation>オプションを表示</translation>
    </message>
    <message>
        <source>Fewer choices</source>
        <translation>オプションを隠す</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>With torchvision, for images</source>
        <translation>torchvision も入れる (画像用)</translation>
    </message>
    <message>
        <source>Search or type packages, such as vllm, unsloth or transformers==4.46</source>
        <translation>パッケージを検索または入力 (例: vllm、unsloth、transformers==4.46)</translation>
    </message>
    <message>
        <source>on the CPU only</source>
        <translation>CPU のみで使う</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::HistoryDialog</name>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Nothing has been checked or tested yet.</source>
        <translation>まだチェックもテストも行っていません。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::InstallPage</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>キャンセルしています</translation>
    </message>
    <message>
        <source>Gearcheck is putting everything back.</source>
        <translation>すべて元に戻しています。</translation>
    </message>
    <message>
        <source>Installing %1</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>%1 をインストールしています</translation>
    </message>
    <message>
        <source>If you cancel, everything is put back as it was.</source>
        <translation>キャンセルすると、すべて元の状態に戻ります。</translation>
    </message>
    <message>
        <source>The install did not finish</source>
        <translation>インストールが完了しませんでした</translation>
    </message>
    <message>
        <source>The install was cancelled</source>
        <translation>インストールをキャンセルしました</translation>
    </message>
    <message>
        <source>What has been downloaded is kept for the next try.</source>
        <translation>ダウンロード済みのものは、次回のために残してあります。</translation>
    </message>
    <message>
        <source>No environment was changed. What has been downloaded is kept for the next try.</source>
        <translation>環境は変更していません。ダウンロード済みのものは、次回のために残してあります。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::LogOnNotice</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Open the comparison</source>
        <translation>比較結果を開く</translation>
    </message>
    <message>
        <source>Gearcheck could not check again</source>
        <translation>再チェックできませんでした</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::MachineChooser</name>
    <message>
        <source>For a machine that I describe</source>
        <translation>構成を指定したパソコン用</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>ドライバー</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Driver, such as 581.57</source>
        <translation>ドライバー (例: 581.57)</translation>
    </message>
    <message>
        <source>The same system</source>
        <translation>同じシステム</translation>
    </message>
    <message>
        <source>For my GPU</source>
        <translation>この GPU 用</translation>
    </message>
    <message>
        <source>For the CPU only</source>
        <translation>CPU 専用</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>GPU, such as RTX 3060</source>
        <translation>GPU (例: RTX 3060)</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::NextSteps</name>
    <message>
        <source>Add to Jupyter</source>
        <translation>Jupyter に追加</translation>
    </message>
    <message>
        <source>Open in VS Code</source>
        <translation>VS Code で開く</translation>
    </message>
    <message>
        <source>Copy the activation command</source>
        <translation>有効化コマンドをコピー</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>コピーしました: %1</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>プロジェクトのフォルダーを選択</translation>
    </message>
    <message>
        <source>Jupyter now lists the kernel “%1”.</source>
        <translation>Jupyter にカーネル「%1」が表示されるようになりました。</translation>
    </message>
    <message>
        <source>Add it…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Jupyter needs the package %1 in “%2”.</source>
        <translation>Jupyter を使うには「%2」にパッケージ %1 が必要です。</translation>
    </message>
    <message>
        <source>Copy the activation for the Command Prompt</source>
        <translation>コマンド プロンプト用の有効化コマンドをコピー</translation>
    </message>
    <message>
        <source>Copy the activation for PowerShell</source>
        <translation>PowerShell 用の有効化コマンドをコピー</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Page</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Go back to when it worked</source>
        <translation>動いていたときに戻す</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::PasteBox</name>
    <message>
        <source>The error&apos;s text</source>
        <translation>エラーのテキスト</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::PlanView</name>
    <message>
        <source>In an environment of its own.</source>
        <translation>専用の環境に入れます。</translation>
    </message>
    <message>
        <source>Choose this</source>
        <translation>これを選ぶ</translation>
    </message>
    <message>
        <source>Why this set</source>
        <translation>このセットを選んだ理由</translation>
    </message>
    <message>
        <source>Python %1. Requirements: %2</source>
        <translation>Python %1。要件: %2</translation>
    </message>
    <message>
        <source>From conda-forge: %1</source>
        <translation>conda-forge から: %1</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>The project asks for</source>
        <translation>プロジェクトの指定</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>扱い</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>The project&apos;s lines</source>
        <translation>プロジェクトの各行</translation>
    </message>
    <message>
        <source>Recommended. On Windows, Next takes this route and guides you.</source>
        <translation>おすすめです。Windows では、「次へ」を押すとこの方法でご案内します。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ProgressPanel</name>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Show the details</source>
        <translation>詳細を表示</translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation>詳細を隠す</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ProjectOptionsView</name>
    <message>
        <source>I trust it: use its package sources, and build, install and import its code</source>
        <translation>信頼する: パッケージの入手先を使い、コードをビルド、インストール、インポートする</translation>
    </message>
    <message>
        <source>Take packages as they were on</source>
        <translation>次の日付時点のパッケージを使う:</translation>
    </message>
    <message>
        <source>Optional groups…</source>
        <translation>オプショングループ…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>The project&apos;s date</source>
        <translation>プロジェクトの日付</translation>
    </message>
    <message>
        <source>The project in %1</source>
        <translation>%1 のプロジェクト</translation>
    </message>
    <message>
        <source>The project chooses its own packages. Tick or type below only what it lacks.</source>
        <translation>パッケージはプロジェクトが自分で選びます。足りないものだけを下で選択または入力してください。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::RecheckPage</name>
    <message>
        <source>Look for a driver change each time I log on</source>
        <translation>サインインのたびにドライバーの変更を確認する</translation>
    </message>
    <message>
        <source>Open the dashboard</source>
        <translation>ダッシュボードを開く</translation>
    </message>
    <message>
        <source>Checking again</source>
        <translation>再チェックしています</translation>
    </message>
    <message>
        <source>Gearcheck could not check again</source>
        <translation>再チェックできませんでした</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>変わったこと</translation>
    </message>
    <message>
        <source>Newly possible</source>
        <translation>新しく使えるようになったもの</translation>
    </message>
    <message>
        <source>Close Gearcheck</source>
        <translation>Gearcheck を閉じる</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>修復…</translation>
    </message>
    <message>
        <source>The GPU is tested, and then each environment that you have installed into or tested.</source>
        <translation>GPU をテストし、続いて、インストール先にしたことがある環境やテストしたことがある環境をそれぞれテストします。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::ReviewPage</name>
    <message>
        <source>Package</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>No environment has been changed.</source>
        <translation>環境は変更していません。</translation>
    </message>
    <message>
        <source>Working out what to download</source>
        <translation>ダウンロードするものを調べています</translation>
    </message>
    <message>
        <source>Gearcheck could not prepare the install</source>
        <translation>インストールの準備ができませんでした</translation>
    </message>
    <message>
        <source>Ready to install %1</source>
        <extracomment>%1: a set, such as “PyTorch 2.7 for CUDA 12.8”</extracomment>
        <translation>%1 をインストールする準備ができました</translation>
    </message>
    <message>
        <source>No environment has been changed yet.</source>
        <translation>環境はまだ変更していません。</translation>
    </message>
    <message>
        <source>each checked against its checksum</source>
        <translation>すべてチェックサムで確認</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>kept, so it is fetched only once</source>
        <translation>保存するので取得は 1 回だけ</translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>ディスク容量</translation>
    </message>
    <message>
        <source>about %1</source>
        <extracomment>%1: a size</extracomment>
        <translation>約 %1</translation>
    </message>
    <message>
        <source>not all have a checksum</source>
        <translation>一部はチェックサムなし</translation>
    </message>
    <message>
        <source>From the bundle</source>
        <translation>バンドルから</translation>
    </message>
    <message>
        <source>with no network</source>
        <translation>ネットワーク不要</translation>
    </message>
    <message>
        <source>Let the build code of %1 run?</source>
        <extracomment>%1: a list of packages</extracomment>
        <translation>%1 のビルド用コードの実行を許可しますか?</translation>
    </message>
    <message>
        <source>Let it run</source>
        <translation>実行を許可</translation>
    </message>
    <message>
        <source>A package that has no wheel is built from its source, even to list what it needs. That runs its authors&apos; code on this computer, with your rights.</source>
        <translation>wheel がないパッケージは、必要なものを調べるだけでもソースからビルドされます。その際、作者のコードがこのパソコン上で、あなたの権限で実行されます。</translation>
    </message>
    <message>
        <source>estimated, with the cache</source>
        <translation>キャッシュ分を含む見積もり</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own index</source>
        <translation>PyTorch 専用のインデックス</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Load now</source>
        <translation>今すぐ読み込む</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>カタログ</translation>
    </message>
    <message>
        <source>The catalog of %1 is in use from the next start.</source>
        <translation>次回の起動から %1 版のカタログを使います。</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>接続をテスト</translation>
    </message>
    <message>
        <source>Left empty, these follow your pip, uv and conda settings.</source>
        <translation>空欄のままにすると、pip、uv、conda の設定に従います。</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>プロキシ</translation>
    </message>
    <message>
        <source>User name</source>
        <translation>ユーザー名</translation>
    </message>
    <message>
        <source>Password, kept only until Gearcheck closes</source>
        <translation>パスワード (Gearcheck を閉じるまで保持)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>移動…</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 に %1</translation>
    </message>
    <message>
        <source>Choose a folder for the downloads</source>
        <translation>ダウンロード先のフォルダーを選択</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Wheels of compiled packages</source>
        <translation>コンパイル済みパッケージの wheel</translation>
    </message>
    <message>
        <source>Mirror of PyPI</source>
        <translation>PyPI のミラー</translation>
    </message>
    <message>
        <source>Leave it empty to use the system&apos;s proxy.</source>
        <translation>空欄のままにすると、システムのプロキシを使います。</translation>
    </message>
    <message>
        <source>host:port or URL</source>
        <translation>host:port または URL</translation>
    </message>
    <message>
        <source>Gearcheck&apos;s catalog of releases and GPUs is dated %1.</source>
        <translation>Gearcheck のリリースと GPU のカタログは %1 時点のものです。</translation>
    </message>
    <message>
        <source>URL or file of a newer catalog</source>
        <translation>新しいカタログの URL またはファイル</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StartPage</name>
    <message>
        <source>Gearcheck changes nothing until you have seen what it will do.</source>
        <translation>内容をご確認いただくまで、Gearcheck は何も変更しません。</translation>
    </message>
    <message>
        <source>Set up a framework</source>
        <translation>フレームワークをセットアップ</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>セットアップ</translation>
    </message>
    <message>
        <source>Check what is here</source>
        <translation>今の状態をチェック</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>Look at someone else&apos;s computer, or a sample…</source>
        <translation>ほかの人のパソコンやサンプルを見る…</translation>
    </message>
    <message>
        <source>Open a snapshot…</source>
        <translation>スナップショットを開く…</translation>
    </message>
    <message>
        <source>Open a snapshot</source>
        <translation>スナップショットを開く</translation>
    </message>
    <message>
        <source>Snapshots (*.json);;All files (*)</source>
        <translation>スナップショット (*.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>サンプル: %1</translation>
    </message>
    <message>
        <source>Install a bundle…</source>
        <translation>バンドルをインストール…</translation>
    </message>
    <message>
        <source>Choose the bundle&apos;s folder</source>
        <translation>バンドルのフォルダーを選択</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>エラーの解説</translation>
    </message>
    <message>
        <source>Paste the wall of text, and get its cause and the fix.</source>
        <translation>長いエラーをそのまま貼り付けると、原因と直し方がわかります。</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解説する</translation>
    </message>
    <message>
        <source>Check again after an update</source>
        <translation>更新後に再チェック</translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation>再チェック</translation>
    </message>
    <message>
        <source>Go on with Linux inside Windows</source>
        <translation>Windows 内の Linux のセットアップを続ける</translation>
    </message>
    <message>
        <source>Gearcheck has kept your choices.</source>
        <translation>選んだ内容は保存してあります。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>元に戻す…</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>最初からやり直す</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>The project&apos;s git URL, folder or zip</source>
        <translation>プロジェクトの git URL、フォルダー、または zip</translation>
    </message>
    <message>
        <source>Paste its git URL, or drop its folder or zip here</source>
        <translation>git URL を貼り付け、またはフォルダーか zip をドロップ</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>Set up a project</source>
        <translation>プロジェクトをセットアップ</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>プロジェクトのフォルダーを選択</translation>
    </message>
    <message>
        <source>Get your GPU working</source>
        <translation>GPU を使えるようにする</translation>
    </message>
    <message>
        <source>Find the PyTorch, JAX, TensorFlow, CuPy or ONNX Runtime that fits your GPU, install it, and prove that it works. You need no Python, conda or CUDA toolkit.</source>
        <translation>GPU に合う PyTorch、JAX、TensorFlow、CuPy、ONNX Runtime を見つけてインストールし、動くことを確かめます。Python、conda、CUDA ツールキットを用意する必要はありません。</translation>
    </message>
    <message>
        <source>See your GPU, driver and Python environments, learn what does not fit, and test them.</source>
        <translation>GPU、ドライバー、Python 環境を確認し、合っていないところを見つけて、テストします。</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>読み込む</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StatesDialog</name>
    <message>
        <source>Go back to this state…</source>
        <translation>この状態に戻す…</translation>
    </message>
    <message>
        <source>Earlier states of “%1”</source>
        <translation>「%1」の以前の状態</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>There are none yet. Each passed test saves one.</source>
        <translation>まだありません。テストに合格するたびに保存されます。</translation>
    </message>
    <message>
        <source>To get there, first undo the later changes, one at a time.</source>
        <translation>この状態に戻すには、先にそれ以降の変更を 1 つずつ元に戻してください。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StatusIcon</name>
    <message>
        <source>Fine</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>問題あり</translation>
    </message>
    <message>
        <source>Could not tell</source>
        <translation>判断できません</translation>
    </message>
    <message>
        <source>Not there</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Current step</source>
        <translation>現在の手順</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>未完了</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::StepRail</name>
    <message>
        <source>Start</source>
        <translation>はじめに</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>このパソコン</translation>
    </message>
    <message>
        <source>What to install</source>
        <translation>インストールするもの</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>内容の確認</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>エラーの解説</translation>
    </message>
    <message>
        <source>Linux in Windows</source>
        <translation>Windows 内の Linux</translation>
    </message>
    <message>
        <source>Re-check</source>
        <translation>再チェック</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::TelemetryCard</name>
    <message>
        <source>Memory in use over the last minute</source>
        <translation>直近 1 分間のメモリ使用量</translation>
    </message>
    <message>
        <source>Only for this computer</source>
        <translation>このパソコンの場合のみ表示</translation>
    </message>
    <message>
        <source>Asking the driver</source>
        <translation>ドライバーに問い合わせ中</translation>
    </message>
    <message>
        <source>The driver gives no readings</source>
        <translation>ドライバーから測定値を取得できません</translation>
    </message>
    <message>
        <source>%1% load</source>
        <extracomment>%1%: how busy the GPU is, as a percentage</extracomment>
        <translation>負荷 %1%</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 of %2 GB</source>
        <extracomment>GPU memory: %1 is in use, %2 is the total</extracomment>
        <translation>%1 / %2 GB</translation>
    </message>
    <message>
        <source>GPU in use, last minute</source>
        <translation>GPU の使用状況 (直近 1 分)</translation>
    </message>
    <message>
        <source>No GPU to ask</source>
        <translation>対象の GPU がありません</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::TestPage</name>
    <message>
        <source>Open a terminal here</source>
        <translation>ここでターミナルを開く</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>もう一度テスト</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>テストしています</translation>
    </message>
    <message>
        <source>The first start of a framework can take a minute.</source>
        <translation>フレームワークの初回起動には 1 分ほどかかることがあります。</translation>
    </message>
    <message>
        <source>Gearcheck could not run the test</source>
        <translation>テストを実行できませんでした</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>レポートを保存…</translation>
    </message>
    <message>
        <source>Undo the last change…</source>
        <translation>最後の変更を元に戻す…</translation>
    </message>
    <message>
        <source>Show the libraries that were loaded</source>
        <translation>読み込まれたライブラリを表示</translation>
    </message>
    <message>
        <source>Hide the libraries</source>
        <translation>ライブラリを隠す</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>修復…</translation>
    </message>
    <message>
        <source>Review that change</source>
        <translation>変更内容を確認</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>To start it, click “Open a terminal here” and enter:</source>
        <translation>起動するには、「ここでターミナルを開く」をクリックして次を入力します:</translation>
    </message>
    <message>
        <source>Close Gearcheck</source>
        <translation>Gearcheck を閉じる</translation>
    </message>
    <message>
        <source>Every result was compared with a reference computed on the CPU.</source>
        <translation>すべての結果を、CPU で計算した基準値と比べました。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WhatPage</name>
    <message>
        <source>Describe the machine</source>
        <translation>パソコンの構成を指定してください</translation>
    </message>
    <message>
        <source>Nothing is downloaded yet.</source>
        <translation>まだ何もダウンロードしません。</translation>
    </message>
    <message>
        <source>This set is for another system. Run Gearcheck there to install it.</source>
        <translation>このセットは別のシステム用です。インストールするには、そのシステムで Gearcheck を実行してください。</translation>
    </message>
    <message>
        <source>Take the packages from a project, or drop its folder here…</source>
        <translation>プロジェクトからパッケージを読み取る (フォルダーのドロップも可)…</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>プロジェクトのフォルダーを選択</translation>
    </message>
    <message>
        <source>Copy as…</source>
        <translation>形式を選んでコピー…</translation>
    </message>
    <message>
        <source>Commands for sh</source>
        <translation>sh 用のコマンド</translation>
    </message>
    <message>
        <source>Commands for cmd</source>
        <translation>cmd 用のコマンド</translation>
    </message>
    <message>
        <source>Commands for PowerShell</source>
        <translation>PowerShell 用のコマンド</translation>
    </message>
    <message>
        <source>What should be installed?</source>
        <translation>何をインストールしますか?</translation>
    </message>
    <message>
        <source>No set runs here as asked</source>
        <translation>ご指定の条件では、ここで動くセットがありません</translation>
    </message>
    <message>
        <source>The smallest change that helps is below.</source>
        <translation>解決のための最小限の変更を下に示します。</translation>
    </message>
    <message>
        <source>Choose a framework, type a package, or pick a project.</source>
        <translation>フレームワークを選ぶか、パッケージを入力するか、プロジェクトを選んでください。</translation>
    </message>
    <message>
        <source>Reading the project</source>
        <translation>プロジェクトを読み込んでいます</translation>
    </message>
    <message>
        <source>None of its code runs.</source>
        <translation>プロジェクトのコードは実行しません。</translation>
    </message>
    <message>
        <source>Add it</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>What should be added to %1?</source>
        <translation>%1 に何を追加しますか？</translation>
    </message>
    <message>
        <source>Type its packages below. They go into its own Python, and the change can be undone.</source>
        <translation>追加するパッケージを下に入力してください。アプリケーション専用の Python にインストールされ、変更は元に戻せます。</translation>
    </message>
    <message>
        <source>Fix it…</source>
        <translation>修復…</translation>
    </message>
    <message>
        <source>You can install the build for the CPU, or a set for a machine that you describe.</source>
        <translation>CPU 用のビルドか、構成を指定したパソコン用のセットをインストールできます。</translation>
    </message>
    <message>
        <source>Name its GPU. Without a driver version, Gearcheck assumes a current one.</source>
        <translation>GPU の名前を入力してください。ドライバーのバージョンを省くと、最近のものとみなします。</translation>
    </message>
    <message>
        <source>%1 needs a repair</source>
        <extracomment>%1: an application</extracomment>
        <translation>%1 は修復が必要です</translation>
    </message>
    <message>
        <source>Gearcheck can fix it below, or add packages. Either change can be undone.</source>
        <translation>下で修復するか、パッケージを追加できます。どちらの変更も元に戻せます。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WherePage</name>
    <message>
        <source>A new venv</source>
        <translation>新しい venv</translation>
    </message>
    <message>
        <source>A new conda environment</source>
        <translation>新しい conda 環境</translation>
    </message>
    <message>
        <source>An environment that I already have</source>
        <translation>既存の環境</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Python version</source>
        <translation>Python のバージョン</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>環境</translation>
    </message>
    <message>
        <source>Where should it go?</source>
        <translation>どこにインストールしますか?</translation>
    </message>
    <message>
        <source>An environment is a folder with its own Python and packages, so it disturbs nothing else.</source>
        <translation>環境とは、専用の Python とパッケージが入ったフォルダーのことです。ほかのものには影響しません。</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>The usual choice. Gearcheck supplies its Python.</source>
        <translation>通常はこちらを選びます。Python は Gearcheck が用意します。</translation>
    </message>
    <message>
        <source>Choose this if you work with conda. Gearcheck does not need conda to make it.</source>
        <translation>普段 conda を使う場合はこちらです。conda がなくても Gearcheck で作成できます。</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>フォルダーを選択</translation>
    </message>
    <message>
        <source>Where in %1 should it go?</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 のどこにインストールしますか?</translation>
    </message>
    <message>
        <source>A venv, a conda environment or an application&apos;s own Python. You will see every change first.</source>
        <translation>venv、conda 環境、またはアプリケーション専用の Python です。変更はすべて事前に確認できます。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::Wizard</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>The driver has changed.
Check again</source>
        <translation>ドライバーが変わりました。
再チェック</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>環境</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WorkPage</name>
    <message>
        <source>Use that build</source>
        <translation>そのビルドを使う</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試行</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>接続をテスト</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>レポートを保存</translation>
    </message>
    <message>
        <source>Reports (*.html *.md)</source>
        <translation>レポート (*.html *.md)</translation>
    </message>
    <message>
        <source>Proxy settings…</source>
        <translation>プロキシ設定…</translation>
    </message>
    <message>
        <source>Use Python %1</source>
        <translation>Python %1 を使う</translation>
    </message>
    <message>
        <source>Use the project&apos;s indexes</source>
        <translation>プロジェクトのインデックスを使う</translation>
    </message>
    <message>
        <source>Install %1 all the same</source>
        <translation>それでも %1 をインストール</translation>
    </message>
    <message>
        <source>Trust the wheels from %1</source>
        <translation>%1 の wheel を信頼する</translation>
    </message>
    <message>
        <source>Add nvcc</source>
        <translation>nvcc を追加</translation>
    </message>
    <message>
        <source>Use WSL2</source>
        <translation>WSL2 を使う</translation>
    </message>
    <message>
        <source>Install the Build Tools…</source>
        <translation>Build Tools をインストール…</translation>
    </message>
    <message>
        <source>winget did not start.</source>
        <translation>winget が起動しませんでした。</translation>
    </message>
    <message>
        <source>Get the Build Tools from %1, and choose “Desktop development with C++”.</source>
        <translation>%1 から Build Tools を入手し、「C++ によるデスクトップ開発」を選んでください。</translation>
    </message>
    <message>
        <source>Take today&apos;s releases</source>
        <translation>今日時点のリリースを使う</translation>
    </message>
    <message>
        <source>Build from source</source>
        <translation>ソースからビルド</translation>
    </message>
    <message>
        <source>PyPI or its mirror has %1, which runs here. You can review that instead.</source>
        <translation>PyPI またはそのミラーに、ここで動く %1 があります。代わりにそちらの内容を確認できます。</translation>
    </message>
</context>
<context>
    <name>gearcheck::gui::WslPage</name>
    <message>
        <source>The Linux to use</source>
        <translation>使う Linux</translation>
    </message>
    <message>
        <source>Set up Linux inside Windows</source>
        <translation>Windows 内に Linux をセットアップ</translation>
    </message>
    <message>
        <source>After the restart Gearcheck opens here again, with your choices.</source>
        <translation>再起動後、選んだ内容のまま Gearcheck がこの画面で開きます。</translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation>今すぐ再起動</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>next</source>
        <translation>次</translation>
    </message>
    <message>
        <source>needs you</source>
        <translation>操作が必要</translation>
    </message>
    <message>
        <source>Use %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 を使う</translation>
    </message>
    <message>
        <source>Add %1</source>
        <extracomment>%1: a WSL distribution</extracomment>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>再チェック</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>もう一度確認</translation>
    </message>
    <message>
        <source>Run it in a terminal</source>
        <translation>ターミナルで実行</translation>
    </message>
    <message>
        <source>Go on without the GPU</source>
        <translation>GPU なしで続ける</translation>
    </message>
    <message>
        <source>Look for the GPU</source>
        <translation>GPU を探す</translation>
    </message>
    <message>
        <source>Linux sees your GPU</source>
        <translation>Linux が GPU を認識</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>There is no display to open a window on. gearcheck-cli does the same in a terminal.</source>
        <translation>ウィンドウを開くディスプレイがありません。ターミナルでは gearcheck-cli で同じことができます。</translation>
    </message>
    <message>
        <source>Test again if the driver has changed; otherwise end at once.</source>
        <translation>ドライバーが変わっていればもう一度テストし、変わっていなければすぐに終了します。</translation>
    </message>
    <message>
        <source>Go on setting up WSL2.</source>
        <translation>WSL2 のセットアップを続けます。</translation>
    </message>
</context>
</TS>
