# Every term, for the glossary page, for search and for the check on Chinese pages.
#   at: the section that teaches it      en, zh: its name, then its aliases
#   avoid: wordings that Chinese pages must not use (optional, as are zh and means_zh)

- at: question.md#yes-or-no
  en: [feature, predictor]
  zh: [特征, 自变量]
  avoid: [特性]
  means: Something known about each case, from which we predict.
  means_zh: 每个样本身上已知的、用来做预测的信息。
- at: question.md#yes-or-no
  en: [outcome, label]
  zh: [结果, 标签, 因变量]
  means: What we want to predict.
  means_zh: 要预测的对象。
- at: question.md#yes-or-no
  en: [classification]
  zh: [分类]
  means: Predicting which of a few classes a case belongs to.
  means_zh: 预测一个样本属于几个类别中的哪一个。
- at: question.md#data
  en: [data set]
  zh: [数据集]
  avoid: [数据库]
  means: A table with a row for each case. Ours is a table of films.
  means_zh: 每个样本占一行的表。本站用的是一张电影表。
- at: odds.md#top
  en: [linear regression]
  zh: [线性回归]
  means: Predicting an amount with a straight line.
  means_zh: 用直线来预测一个数量。
- at: odds.md#odds
  en: [odds]
  zh: [几率, 赔率]
  avoid: [机率]
  means: The chance that something happens, divided by the chance that it does not.
  means_zh: 发生的概率除以不发生的概率。博彩中的报法通常与此相反。
- at: odds.md#log-odds
  en: [log-odds, logit]
  zh: [对数几率, logit]
  means: The natural log of the odds. It can be any number, and 0 is an even chance.
  means_zh: 几率的自然对数，可以取任何实数，0 表示五五开。
- at: odds.md#logistic
  en: [logistic function, sigmoid]
  zh: [logistic 函数, sigmoid 函数]
  avoid: [逻辑函数]
  means: The S-shaped function that turns log-odds into a probability.
  means_zh: 把对数几率变回概率的 S 形函数。
- at: line-to-probability.md#line
  en: [intercept, bias]
  zh: [截距, 偏置]
  means: The log-odds when every feature is zero.
  means_zh: 所有特征都为零时的对数几率。
- at: line-to-probability.md#line
  en: [slope]
  zh: [斜率]
  means: How much one more unit of a feature adds to the log-odds.
  means_zh: 特征每增加一个单位，对数几率增加多少。
- at: line-to-probability.md#assumption-2
  en: [exponentiate]
  zh: [取指数]
  avoid: [求幂]
  means: To raise $e$ to the power of a number. The result is positive, and order is kept.
  means_zh: 求 $e$ 的若干次方。结果总是正数，大小顺序不变。
- at: line-to-probability.md#model
  en: [logistic regression]
  zh: [逻辑回归, 对数几率回归, 逻辑斯谛回归, Logistic 回归]
  means: The model in which the log-odds are a straight line in the features.
  means_zh: 认为对数几率是特征的线性函数的模型。
- at: line-to-probability.md#general
  en: [coefficient, weight]
  zh: [系数, 权重]
  means: One of the numbers that fitting chooses, a slope or the intercept.
  means_zh: 拟合时要确定的数，包括各个斜率和截距。
- at: line-to-probability.md#general
  en: [generalised linear model, GLM]
  zh: [广义线性模型]
  means: A straight line, tied to the prediction by a link function.
  means_zh: 用联系函数把一条直线和预测值连起来的模型。
- at: line-to-probability.md#general
  en: [link function]
  zh: [联系函数, 连接函数]
  means: The function of the prediction that is taken to be a straight line. Ours is the logit.
  means_zh: 把预测值变换成直线的那个函数。逻辑回归用的是 logit。
- at: likelihood.md#two-films
  en: [joint probability]
  zh: [联合概率]
  means: The chance that several things all happen.
  means_zh: 几件事同时发生的概率。
- at: likelihood.md#two-films
  en: [independence]
  zh: [独立]
  means: Knowing one outcome tells us nothing more about another, so their chances multiply.
  means_zh: 知道一个结果无助于判断另一个，因此它们的概率可以直接相乘。
- at: likelihood.md#likelihood
  en: [likelihood]
  zh: [似然]
  avoid: [可能性]
  means: The probability that a model gives to the data, read as a score for its coefficients.
  means_zh: 模型给这批数据的概率，用作系数的得分。
- at: likelihood.md#by-hand
  en: [maximum likelihood, MLE]
  zh: [最大似然估计, 极大似然估计]
  means: Choosing the coefficients with the highest likelihood.
  means_zh: 选出使似然最高的系数。
- at: gradient.md#underflow
  en: [underflow]
  zh: [下溢]
  means: A number too small for the computer to hold becomes 0.
  means_zh: 数小到计算机无法表示，被舍入成 0。
- at: gradient.md#log-likelihood
  en: [log-likelihood]
  zh: [对数似然]
  means: The log of the likelihood. It is a sum, and has the same peak.
  means_zh: 似然的对数。它是一个和式，峰顶的位置与似然相同。
- at: gradient.md#derivative
  en: [chain rule]
  zh: [链式法则]
  means: When one thing moves a second, which moves a third, the rates multiply.
  means_zh: 一环带动一环时，总的变化率是各环变化率的乘积。
- at: gradient.md#derivative
  en: [residual, miss]
  zh: [残差]
  means: The outcome minus the predicted probability.
  means_zh: 实际结果减去预测的概率。
- at: gradient.md#gradient
  en: [partial derivative]
  zh: [偏导数]
  means: The rate of change along one coefficient, with the others held still.
  means_zh: 固定其他系数时，沿某一个系数的变化率。
- at: gradient.md#gradient
  en: [gradient]
  zh: [梯度]
  means: All the partial derivatives together. It points straight uphill.
  means_zh: 全部偏导数组成的向量，指向最陡的上坡方向。
- at: gradient.md#check
  en: [finite difference]
  zh: [有限差分]
  means: A slope measured by taking a tiny step and dividing rise by run.
  means_zh: 迈一小步，用高度差除以水平距离来估计导数。
- at: gradient.md#check
  en: [closed form]
  zh: [闭式解, 解析解]
  avoid: [封闭形式]
  means: A formula that gives the answer outright. In general, logistic regression has none.
  means_zh: 能直接给出答案的公式。逻辑回归一般没有闭式解。
- at: climbing.md#ascent
  en: [gradient ascent]
  zh: [梯度上升]
  means: Climbing by repeated small steps along the gradient.
  means_zh: 沿着梯度一小步一小步地往上走。
- at: climbing.md#stalled
  en: [scikit-learn, sklearn]
  zh: [scikit-learn, sklearn]
  means: Python's best-known machine learning library. Its logistic regression is penalised by default.
  means_zh: Python 里最有名的机器学习库，它的逻辑回归默认带惩罚项。
- at: climbing.md#recap
  en: [gradient descent]
  zh: [梯度下降]
  means: Gradient ascent upside down. It goes down a loss, where we go up a score.
  means_zh: 倒过来的梯度上升：不是提高得分，而是降低损失。
- at: climbing.md#ascent
  en: [learning rate, step size]
  zh: [学习率, 步长]
  avoid: [学习速率]
  means: The number that the gradient is multiplied by to make a step.
  means_zh: 梯度乘上这个数，就是每一步的位移。
- at: climbing.md#rescale
  en: [standardising, standardize, standardization, feature scaling, normalization]
  zh: [标准化, 特征缩放]
  means: Subtracting a feature's mean and dividing by its standard deviation.
  means_zh: 把特征减去均值，再除以标准差。

- at: newton.md#curvature
  en: [curvature]
  zh: [曲率]
  means: How fast the slope falls away. On this site, minus the Hessian.
  means_zh: 坡度减小得有多快。在本站指 Hessian 矩阵的相反数。
- at: newton.md#curvature
  en: [Hessian]
  zh: [Hessian 矩阵, 黑塞矩阵, 海森矩阵]
  means: The table of all the second derivatives.
  means_zh: 由全部二阶导数排成的表。
- at: newton.md#concave
  en: [concave]
  zh: [凹函数]
  means: Bending downwards in every direction, so that there are no false summits.
  means_zh: 沿任何方向都向下弯的函数，因此没有假的峰顶。
- at: newton.md#newton
  en: [Newton's method, IRLS, iteratively reweighted least squares]
  zh: [牛顿法, 迭代重加权最小二乘]
  means: Jumping to the top of the parabola that matches the slope and curvature underfoot.
  means_zh: 按脚下的坡度和曲率配一条抛物线，直接跳到它的顶点。
- at: newton.md#race
  en: [condition number]
  zh: [条件数]
  means: The sharpest curvature divided by the gentlest. Gradient ascent is slow when it is large.
  means_zh: 最大曲率与最小曲率之比。它越大，梯度上升就越慢。
- at: newton.md#halving
  en: [step halving]
  zh: [步长减半]
  means: Cutting a step in half until it no longer leads downhill.
  means_zh: 把步子不断减半，直到它不再通向更低的地方。
- at: many-variables.md#matrix
  en: [design matrix]
  zh: [设计矩阵]
  means: The table of features, with a column of ones for the intercept.
  means_zh: 特征组成的表，外加代表截距的一列 1。
- at: many-variables.md#boundary
  en: [decision boundary]
  zh: [决策边界]
  means: Where the prediction changes from one class to the other.
  means_zh: 预测从一个类别变成另一个类别的分界。
- at: many-variables.md#dummies
  en: [dummy variable, one-hot encoding]
  zh: [虚拟变量, 哑变量, 独热编码]
  means: A column of zeros and ones that stands for one category.
  means_zh: 用一列 0 和 1 表示是否属于某个类别。
- at: coefficients.md#odds-ratio
  en: [odds ratio]
  zh: [优势比, 比值比, OR]
  means: The factor by which the odds are multiplied when a feature rises by a given amount.
  means_zh: 特征增加一定的量时，几率变为原来的多少倍。
- at: coefficients.md#odds-ratio
  en: [risk ratio]
  zh: [相对危险度]
  means: One probability divided by another. It is close to the odds ratio only when both are small.
  means_zh: 两个概率之比。只有两者都很小时，它才接近优势比。
- at: coefficients.md#standard-error
  en: [standard error]
  zh: [标准误]
  avoid: [标准误差]
  means: How much an estimate would typically change with a fresh sample.
  means_zh: 换一批样本，估计值通常会变动多少。
- at: coefficients.md#interval
  en: [confidence interval]
  zh: [置信区间]
  means: A range made by a recipe that captures the true value in a stated share of samples.
  means_zh: 按某种方法算出的范围；反复抽样时，这种方法能以给定的比例罩住真值。
- at: coefficients.md#bootstrap
  en: [bootstrap]
  zh: [自助法]
  means: Imitating fresh samples by drawing rows from our own, with replacement.
  means_zh: 从现有样本里有放回地抽取，用来模拟重新抽样。
- at: coefficients.md#test
  en: [likelihood-ratio test]
  zh: [似然比检验]
  means: Asking whether extra features raise the log-likelihood by more than luck would.
  means_zh: 检验新增特征带来的对数似然提升是否超出了运气的范围。
- at: coefficients.md#test
  en: [p-value]
  zh: [p 值]
  means: How often a useless feature would look at least this useful.
  means_zh: 一个毫无用处的特征，显得至少这么有用的概率。
- at: separation.md#separation
  en: [separation, complete separation, linearly separable]
  zh: [完全分离, 线性可分]
  means: A boundary splits the classes perfectly, so the likelihood has no maximum.
  means_zh: 存在一条边界把两类完美分开，因而似然没有最大值。
- at: separation.md#quasi
  en: [quasi-complete separation]
  zh: [准完全分离, 拟完全分离]
  means: A boundary splits the classes except for cases that lie on it. There is still no maximum.
  means_zh: 除了恰好落在边界上的样本，两类被完美分开。似然同样没有最大值。
- at: separation.md#collinear
  en: [collinearity, dummy trap]
  zh: [共线性, 多重共线性, 虚拟变量陷阱]
  means: One column can be made from others, so many sets of coefficients tie for best.
  means_zh: 某一列可以由其他列组合出来，于是有无数组系数并列最优。
- at: separation.md#penalty
  en: [regularisation, L2 penalty, ridge, regularization]
  zh: [正则化, L2 惩罚, 惩罚项]
  avoid: [正规化]
  means: Charging the model for large coefficients.
  means_zh: 系数越大，扣分越多，以此约束模型。
- at: evaluation.md#held-out
  en: [held-out data, test set]
  zh: [留出数据, 测试集]
  means: Rows kept away from fitting, and used only to judge the model.
  means_zh: 不参与拟合、只用来评判模型的数据。
- at: evaluation.md#held-out
  en: [overfitting]
  zh: [过拟合]
  means: Learning the accidents of one sample, and doing worse on the next.
  means_zh: 把一批样本里的偶然也学了进去，换一批就不灵了。
- at: evaluation.md#log-loss
  en: [baseline]
  zh: [基线]
  means: The score of a model that ignores the features.
  means_zh: 完全不看特征的模型所得的分数。
- at: evaluation.md#log-loss
  en: [log loss, cross-entropy]
  zh: [对数损失, 交叉熵]
  means: Minus the log-likelihood, divided by the number of rows. Lower is better.
  means_zh: 对数似然的相反数除以行数，越小越好。
- at: evaluation.md#threshold
  en: [threshold]
  zh: [阈值]
  avoid: [阀值]
  means: The probability at which we start to answer yes.
  means_zh: 概率达到多少，我们才回答“是”。
- at: evaluation.md#threshold
  en: [confusion matrix]
  zh: [混淆矩阵]
  means: The counts of the two ways to be right and the two ways to be wrong.
  means_zh: 两种猜对和两种猜错各有多少次。
- at: evaluation.md#threshold
  en: [precision]
  zh: [精确率, 查准率]
  means: Of the cases that we called yes, the share that were.
  means_zh: 被判为“是”的样本中，确实是的比例。
- at: evaluation.md#threshold
  en: [recall, true positive rate]
  zh: [召回率, 查全率, 真正例率]
  means: Of the cases that really were yes, the share that we found.
  means_zh: 确实为“是”的样本中，被找出来的比例。
- at: evaluation.md#roc
  en: [ROC curve]
  zh: [ROC 曲线]
  means: The share of yeses found against the share of false alarms, at every threshold.
  means_zh: 取遍所有阈值，以误报的比例为横轴、召回率为纵轴画出的曲线。
- at: evaluation.md#roc
  en: [AUC]
  zh: [曲线下面积]
  means: The area under the ROC curve, which is the chance that a random yes outranks a random no.
  means_zh: ROC 曲线下的面积，等于随机一个正例排在随机一个负例前面的概率。
- at: evaluation.md#calibration
  en: [calibration]
  zh: [校准]
  means: Whether things that are given a 70% chance happen 70% of the time.
  means_zh: 模型说有 70% 把握的事，是否真有 70% 发生。
- at: evaluation.md#rare
  en: [rare events, class imbalance]
  zh: [稀有事件, 类别不平衡]
  means: One class is far less common than the other, so accuracy misleads.
  means_zh: 一类样本远少于另一类，这时准确率会误导人。
- at: softmax.md#softmax
  en: [softmax, multinomial logistic regression]
  zh: [softmax 函数, 多项逻辑回归]
  means: Exponentiate each class's log-odds, then divide by the total, to get probabilities.
  means_zh: 对每个类别的分值取指数，再除以总和，得到各类的概率。
- at: softmax.md#odds
  en: [reference class]
  zh: [参照类别]
  means: The class that the others are compared with. Its log-odds are fixed at 0.
  means_zh: 用作比较基准的类别，它的分值固定为 0。
- at: softmax.md#network
  en: [neural network]
  zh: [神经网络]
  means: A model that learns its own features. A classifying one usually ends in softmax.
  means_zh: 能自己学出特征的模型。用于分类时，最后一层通常就是 softmax。
- at: many-variables.md#matrix
  en: [transpose]
  zh: [转置]
  means: A matrix with its rows and columns swapped.
  means_zh: 把矩阵的行和列互换。
- at: coefficients.md#standard-error
  en: [variance]
  zh: [方差]
  means: The average squared distance from the average.
  means_zh: 与平均值之差的平方的平均值。
- at: coefficients.md#standard-error
  en: [covariance matrix]
  zh: [协方差矩阵]
  means: The variances of several estimates, and how their errors move together.
  means_zh: 列出几个估计值各自的方差，以及它们的误差怎样一起变动。
- at: coefficients.md#test
  en: [chi-square distribution]
  zh: [卡方分布]
  means: The spread of a sum of squared, independent, standard bell-curve values.
  means_zh: 若干个独立的标准正态变量的平方和所服从的分布。
- at: evaluation.md#held-out
  en: [training set]
  zh: [训练集]
  means: The rows that a model is fitted to.
  means_zh: 用来拟合模型的数据。
- at: evaluation.md#held-out
  en: [validation set]
  zh: [验证集]
  means: Rows set aside for choosing between models.
  means_zh: 专门留作挑选模型之用的数据。
- at: evaluation.md#held-out
  en: [cross-validation]
  zh: [交叉验证]
  means: Letting each part of the training set be the validation set in turn.
  means_zh: 让训练集的各个部分轮流充当验证集。
- at: evaluation.md#threshold
  en: [accuracy]
  zh: [准确率]
  means: The share of all cases that we got right.
  means_zh: 全部样本中判断正确的比例。
- at: evaluation.md#threshold
  en: [false positive]
  zh: [假正例, 假阳性]
  means: We said yes, and the truth was no.
  means_zh: 判为“是”，实际却不是。
- at: evaluation.md#threshold
  en: [false negative]
  zh: [假负例, 假阴性]
  means: We said no, and the truth was yes.
  means_zh: 判为“不是”，实际却是。
- at: evaluation.md#roc
  en: [false positive rate]
  zh: [假正例率]
  means: Of the cases that really were no, the share that we called yes.
  means_zh: 实际为“不是”的样本中，被判为“是”的比例。
- at: softmax.md#network
  en: [backpropagation]
  zh: [反向传播]
  means: Using the chain rule to pass the miss back through a network's layers.
  means_zh: 用链式法则把残差沿神经网络逐层往回传。
